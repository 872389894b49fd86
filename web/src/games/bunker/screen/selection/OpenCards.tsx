import type { BunkerView, CardFace } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import { iconOf, nameOf, TRAITS, traitIn } from "../../parts";
import { Slip } from "../Slip";
import "./open-cards.css";

interface Props {
  game: BunkerView;
  id: string;
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const worthOf = (game: BunkerView, card: CardFace) =>
  sum(Object.keys(card.tags).map((tag) => game.counts[tag]?.worth ?? 0));

/** The profession, then the cards that weigh most. An orientation weighs nothing, and gives way to any other. */
function keyCards({ game, id }: Props): [string, CardFace][] {
  const cards = Object.entries(game.dossiers[id] ?? {});
  const weightOf = ([trait, card]: [string, CardFace]) =>
    trait === "profession"
      ? Infinity
      : sum([worthOf(game, card), ...Object.values(card.aptitudes)].map(Math.abs));
  return cards
    .filter(([trait]) => trait !== "orientation" || cards.length === 1)
    .sort((one, other) => weightOf(other) - weightOf(one));
}

/** Slips of paper for a `Fit` box to choose from. When `pinned`, it always keeps the first. */
export function OpenCards({ game, id, but, pinned }: Props & { but?: string; pinned?: boolean }) {
  return (
    <>
      {keyCards({ game, id })
        .filter(([trait]) => trait !== but)
        .map(([trait, card], index) => (
          <Slip
            key={trait}
            trait={trait}
            mark={<Icon name={iconOf(traitIn(game, trait))} label={nameOf(traitIn(game, trait))} />}
            worth={worthOf(game, card)}
            isKept={pinned && index === 0}
          >
            {card.text}
          </Slip>
        ))}
    </>
  );
}

/** Nine cards in a row, the open ones face up. */
export function Pips({ game, id }: Props) {
  const dossier = game.dossiers[id] ?? {};
  const label = t("bs-out-of", { count: Object.keys(dossier).length, of: TRAITS.length });
  return (
    <span class="bs-pips" role="img" aria-label={label}>
      {TRAITS.map((trait) => (
        <i key={trait} class={classes(`bunker-suit-${trait}`, dossier[trait] && "bs-pip-open")} />
      ))}
    </span>
  );
}

/** What the table calls a player: the profession without its punch line, or else the weightiest card. */
export function KeyCard(props: Props) {
  const [[trait, card] = []] = keyCards(props);
  if (!card) return null;
  return (
    <p key={trait} class={`bs-key-card excerpt bunker-suit-${trait}`}>
      {trait === "profession" ? card.text.split(/[,.:;] | (?:—|who) /)[0] : card.text}
    </p>
  );
}
