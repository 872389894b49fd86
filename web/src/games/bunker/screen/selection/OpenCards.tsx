import type { BunkerView, CardFace, Count } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import { DUTIES, type Duty, iconOf, nameOf, Points, signed, TRAITS, traitIn } from "../../parts";
import { Fit } from "../Fit";
import { Slip } from "../Slip";
import "./open-cards.css";

interface Props {
  game: BunkerView;
  id: string;
}

const STRENGTHS = 2;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const countsOn = (game: BunkerView, card: CardFace): Count[] =>
  Object.keys(card.tags)
    .map((tag) => game.counts[tag])
    .filter((count) => count !== undefined);

/** The duties at which the open cards beat everyone else's. Among equals, nobody is singled out. */
export function bestAt({ game, id }: Props): Duty[] {
  const fitOf = (player: string, duty: Duty) => game.profiles[player]?.fitness[duty] ?? 0;
  const rivals = game.inside.filter((player) => player !== id);
  return DUTIES.filter((duty) => fitOf(id, duty) > Math.max(0, ...rivals.map((rival) => fitOf(rival, duty))));
}

/** The profession, then the cards that weigh most. An orientation weighs nothing, and comes last. */
function keyCards({ game, id }: Props): [string, CardFace][] {
  const weightOf = ([trait, card]: [string, CardFace]) => {
    if (trait === "profession") return Infinity;
    const worths = countsOn(game, card).map(({ worth }) => worth);
    return trait === "orientation" ? -1 : sum([...worths, ...Object.values(card.aptitudes)].map(Math.abs));
  };
  return Object.entries(game.dossiers[id] ?? {}).sort((one, other) => weightOf(other) - weightOf(one));
}

/** Slips of paper for a `Fit` box to choose from. It keeps the first if it can, and counts those left out. */
export function OpenCards({ game, id, but }: Props & { but?: string }) {
  const cards = keyCards({ game, id });
  // Cards that share a quality share its worth. Each says so, because the slips take turns on the screen.
  const sharing = (count: Count) => {
    const sharers = cards.filter(([, card]) => countsOn(game, card).includes(count)).length;
    return sharers > 1 ? ` ${t("bs-for-cards", { count: sharers })}` : undefined;
  };
  return (
    <>
      {cards
        .filter(([trait]) => trait !== but)
        .map(([trait, card], index) => (
          <Slip
            key={trait}
            trait={trait}
            mark={<Icon name={iconOf(traitIn(game, trait))} label={nameOf(traitIn(game, trait))} />}
            isKept={index === 0}
          >
            {card.text}
            {countsOn(game, card).map((count) => [
              " ",
              <Points key={count.name} amount={count.worth} unit={sharing(count)}>
                <span>{count.name}</span>
              </Points>,
            ])}
          </Slip>
        ))}
      <p class="bs-instead bs-more-cards">{t("bs-more-cards")}</p>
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

/** What the table calls a player: the profession, or else the weightiest card, without its punch line. */
export function KeyCard({ largest, ...props }: Props & { largest: number }) {
  const [[trait, card] = []] = keyCards(props);
  if (!trait || !card) return null;
  return (
    <Fit key={trait} largest={largest} class={`bs-key-card bunker-suit-${trait}`}>
      <p class="excerpt">{card.text.split(trait === "profession" ? /[,.:;] |\s(?:—|who) / : /\. /)[0]}</p>
    </Fit>
  );
}

/** The duties that the open cards suit: by points, as on the phones. Among equals, the vital one, then one that nobody matches. */
function strengthsOf({ game, id }: Props) {
  const best = bestAt({ game, id });
  return DUTIES.map((duty) => {
    const isBest = best.includes(duty);
    const label = isBest ? t("bs-best", { duty: nameOf(duty) }) : nameOf(duty);
    const rank = duty === game.catastrophe.duty ? 2 : Number(isBest);
    return { duty, isBest, rank, label, points: game.profiles[id]?.fitness[duty] ?? 0 };
  })
    .filter(({ points }) => points > 0)
    .sort((one, other) => other.points - one.points || other.rank - one.rank);
}

/** The slips show only qualities, so without this a good profession would look worthless. */
export function Strength(props: Props) {
  const [first] = strengthsOf(props);
  if (!first) return null;
  return (
    <span class={classes("bs-strength", !first.isBest && "muted")}>
      <Icon name={iconOf(first.duty)} label={first.label} />
      <span class="excerpt" aria-hidden="true">
        {nameOf(first.duty)}
      </span>
      <b>{signed(first.points)}</b>
    </span>
  );
}

/** What the open cards add up to: the duties that they suit best, and the worth of their tags. */
export function Merits({ game, id }: Props) {
  const worth = game.profiles[id]?.worth ?? 0;
  return (
    <p class="bs-merits">
      {strengthsOf({ game, id })
        .slice(0, STRENGTHS)
        .map(({ duty, isBest, label, points }) => (
          <span key={duty} class={classes(isBest && "bs-best")}>
            <Points amount={points}>
              <Icon name={iconOf(duty)} label={label} />
            </Points>
          </span>
        ))}
      {worth !== 0 && (
        <Points amount={worth}>
          <Icon name="hazard-sign" label={t("bs-counts")} />
        </Points>
      )}
    </p>
  );
}
