import { useEffect, useState } from "preact/hooks";
import { fetchText } from "../net/assets";
import { Button } from "./Button";
import { Art } from "./Icon";
import { Sheet } from "./Sheet";
import { language, t } from "./words";
import "./howto.css";

const CARDS = [1, 2, 3];

function Card({ game, number }: { game: string; number: number }) {
  return (
    <div class="howto-card paper">
      <Art name={`${game}/howto-${number}`} />
      <h3>
        {number}. {t(`${game}-howto-${number}-title`)}
      </h3>
      <p>{t(`${game}-howto-${number}`)}</p>
    </div>
  );
}

/** The three cards side by side, for the screen. */
export function HowTo({ game }: { game: string }) {
  return (
    <div class="howto row">
      {CARDS.map((number) => (
        <Card key={number} game={game} number={number} />
      ))}
    </div>
  );
}

interface Props {
  game: string;
  onClose: () => void;
}

/** The three cards one by one, for a phone. */
export function HowToSheet({ game, onClose }: Props) {
  const [number, setNumber] = useState(1);
  const isLast = number === CARDS.length;
  const footer = (
    <>
      <Button onClick={isLast ? () => setNumber(1) : onClose}>
        {t(isLast ? "howto-again" : "howto-skip")}
      </Button>
      <Button kind="primary" onClick={isLast ? onClose : () => setNumber(number + 1)}>
        {t(isLast ? "howto-done" : "howto-next")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("howto")} onClose={onClose} footer={footer}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls the card by it */}
      <div aria-live="polite" tabIndex={0}>
        <Card key={number} game={game} number={number} />
      </div>
    </Sheet>
  );
}

export function RulesSheet({ game, onClose }: Props) {
  const [book, setBook] = useState("");
  const name = `rules/${game}.${language.value}.html`;
  useEffect(() => {
    fetchText(name).then(setBook, () => setBook(t("no-connection")));
  }, [name]);
  return (
    <Sheet title={t("rules")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls the book by it */}
      <article class="rules" tabIndex={0} dangerouslySetInnerHTML={{ __html: book }} />
    </Sheet>
  );
}
