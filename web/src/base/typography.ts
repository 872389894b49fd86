import { options } from "preact";

const NO_BREAK = "\u00a0";
const JOINER = "\u2060";
/** Not before a name, which may need all of a narrow line. */
const SHORT_WORDS = /(^|[\s«(])((?:(?:[авикосуяАВИКОСУЯ]|[Нн]е) ){1,3})(?![А-ЯЁA-Z])/g;

const PARTICLES = / (же|ли|бы)(?![а-яё])/g;

const YEARS = /(\d) (года?|лет)(?![а-яё])/g;

/** No Russian line ends with «в» or «не», begins with «же» or a dash, or parts a number from its dash or years. */
const typeset = (text: string): string =>
  text
    .replace(SHORT_WORDS, (_, before: string, words: string) => before + words.replace(/ /g, NO_BREAK))
    .replace(PARTICLES, `${NO_BREAK}$1`)
    .replace(YEARS, `$1${NO_BREAK}$2`)
    .replace(/ —/g, `${NO_BREAK}—`)
    .replace(/— (?=\d)/g, `—${NO_BREAK}`);

/** Done as text is drawn, so that cards are stored, compared and sent with plain spaces. */
export function typesetEveryText(): void {
  const earlier = options.vnode;
  options.vnode = (node) => {
    const text: { props: unknown } = node;
    if (typeof text.props === "string") text.props = typeset(text.props);
    earlier?.(node);
  };
}

/** In a list of names, «Дед Игорь» or «Анна-Мария» on two lines would read as two guests. */
export const unbroken = (name: string): string => name.replace(/ /g, NO_BREAK).replace(/-/g, `-${JOINER}`);

/** «боится тёщи» gets the capital that the other cards have. "iPhone" keeps its own. */
export const capitalised = (text: string): string =>
  text.replace(/^\S+/, (word) =>
    word === word.toLowerCase() ? word.charAt(0).toUpperCase() + word.slice(1) : word,
  );
