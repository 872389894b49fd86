import { render, type VNode } from "preact";
import type { BunkerView, Ending, Fate } from "../../../../generated/bunker";
import { fetchText, language, t } from "../../../../kit";
import { nameOf, TRAITS, traitIn, Weight } from "../../parts";
import { morningArt, verdictOf } from "../survival/Dawn";

const LINK_LIFE_MS = 60_000;

/** Saves the chronicle as one page that needs no server. */
export async function saveKeepsake(game: BunkerView, ending: Ending): Promise<void> {
  const [styles, catastrophe, morning] = await Promise.all([
    fetchText("art/bunker/chronicle.css"),
    picture(`catastrophes/${game.catastrophe.id}`),
    picture(morningArt(ending.held)),
  ]);
  const page = [
    `<!doctype html><html lang="${language.value}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    markup(<title>{`${t("bunker-title")}: ${game.catastrophe.name}`}</title>),
    `<style>${styles}.catastrophe{background-image:${catastrophe}}.morning{background-image:${morning}}</style>`,
    markup(<Keepsake game={game} ending={ending} />),
  ];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(page, { type: "text/html" }));
  link.download = `${t("bunker-title")} - ${game.catastrophe.name}.html`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

const picture = async (name: string) =>
  `url("data:image/svg+xml,${encodeURIComponent(await fetchText(`art/bunker/${name}.svg`))}")`;

/** The browser writes the markup, so names and a host's own cards stay text. */
function markup(node: VNode): string {
  const holder = document.createElement("div");
  render(node, holder);
  return holder.innerHTML;
}

function Keepsake({ game, ending }: { game: BunkerView; ending: Ending }) {
  const { catastrophe, shelter, chronicle } = game;
  const today = new Date().toLocaleDateString(language.value, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  return (
    <main>
      <div class="picture catastrophe" />
      <header>
        <p class="kicker">{`${t("bunker-title")} · ${t("bunker-phone-tab-chronicle")} · ${today}`}</p>
        <h1>{catastrophe.name}</h1>
        <p>
          <b>{shelter.name}.</b> {shelter.story}
        </p>
        <ul>
          {Object.entries(ending.fates).map(([id, { lived }]) => (
            <li key={id} class={lived ? "lived" : "died"}>
              {game.names[id]}
              {!lived && " †"}
            </li>
          ))}
        </ul>
      </header>
      {chronicle.slice(0, -1).map(({ title, entries }) => (
        <section key={title}>
          <h2>{title}</h2>
          <Entries entries={entries} />
        </section>
      ))}
      <div class="picture morning" />
      <section>
        <h2>{t(`bunker-grade-${ending.grade}`)}</h2>
        <Entries
          entries={chronicle[chronicle.length - 1]?.entries.filter(({ text }) => !isFate(ending, text)) ?? []}
        />
        <h2>{t("bunker-phone-fates")}</h2>
        {Object.entries(ending.fates).map(([id, fate]) => (
          <FateFile key={id} game={game} player={id} fate={fate} />
        ))}
      </section>
    </main>
  );
}

function FateFile({ game, player, fate }: { game: BunkerView; player: string; fate: Fate }) {
  return (
    <article class={fate.lived ? "lived" : "died"}>
      <h3>{game.names[player]}</h3>
      <p class="kicker">
        {[verdictOf(fate), fate.line && t(`bunker-line-${fate.line}`), fate.won && t("bunker-phone-fate-won")]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <p>{fate.text}</p>
      <p class="causes">
        {fate.causes.map(({ text, percent }, index) => [
          index > 0 && " · ",
          `${text} `,
          <Weight key={index} fate={fate} percent={percent} />,
        ])}
      </p>
      <dl>
        {TRAITS.map((trait) => [
          <dt key={trait}>{nameOf(traitIn(game, trait))}</dt>,
          <dd key={`${trait} card`}>{game.dossiers[player]?.[trait]?.text}</dd>,
        ])}
      </dl>
    </article>
  );
}

const isFate = ({ fates }: Ending, text: string) => Object.values(fates).some((fate) => fate.text === text);

function Entries({ entries }: { entries: BunkerView["chronicle"][number]["entries"] }) {
  return (
    <ol>
      {entries.map(({ text, secret }, index) => (
        <li key={index} class={secret ? "secret" : undefined}>
          {secret && <mark>{t("bunker-phone-secretly")}</mark>} {text}
        </li>
      ))}
    </ol>
  );
}
