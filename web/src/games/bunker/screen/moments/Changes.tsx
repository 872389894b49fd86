import type { ComponentChildren } from "preact";
import type { Beat, BunkerView, Count, Situation } from "../../../../generated/bunker";
import { Icon, Later, Token, t } from "../../../../kit";
import { GAUGES, iconOf, nameOf, Points, signed } from "../../parts";
import { Sound, spread } from "../staging";
import "./changes.css";

const MOST_CARRIERS = 4;

export interface Change {
  isGood: boolean;
  sign: ComponentChildren;
}

/** A tag's worth, with those inside who are seen to carry it. */
export function worthOf(game: BunkerView, tag: string, { name, worth }: Count, was = 0): Change {
  const carriers = game.inside.filter((id) =>
    Object.values(game.dossiers[id] ?? {}).some((card) => tag in card.tags),
  );
  const sign = (
    <Points amount={worth}>
      {carriers.length <= MOST_CARRIERS && carriers.map((id) => <Token key={id} id={id} />)}
      <span>{name}</span>
      {was !== 0 && <span class="bs-was">{signed(was)}</span>}
    </Points>
  );
  return { isGood: worth > was, sign };
}

function levelOf(icon: string, name: string, was: number, now: number): Change[] {
  const sign = (
    <span class="bs-level">
      <Icon name={icon} /> {name} <span class="bs-was">{was}</span> <b>{now}</b>
    </span>
  );
  return was === now ? [] : [{ isGood: now > was, sign }];
}

export function changesOf(
  game: BunkerView,
  { before, after }: { before: Situation; after: Situation },
): Change[] {
  const tags = Object.entries(after.counts).filter(([tag, { worth }]) => before.counts[tag]?.worth !== worth);
  return levelOf(iconOf("extra_bunk"), t("bs-places"), before.places, after.places).concat(
    ...GAUGES.map((gauge) =>
      levelOf(iconOf(gauge), nameOf(gauge), before.gauges[gauge] ?? 0, after.gauges[gauge] ?? 0),
    ),
    tags
      .sort(([, one], [, other]) => other.worth - one.worth)
      .map(([tag, count]) => worthOf(game, tag, count, before.counts[tag]?.worth))
      .map((change, index) => (index === 0 ? headed(change) : change)),
  );
}

/** Without it, «equipment +2» would read as equipment gained. */
const headed = ({ isGood, sign }: Change): Change => ({
  isGood,
  sign: (
    <>
      {t("bs-counts")}: {sign}
    </>
  ),
});

interface Props {
  beat: Beat;
  changes: readonly Change[];
  from: number;
  until: number;
}

/** They land one by one, each with a note that rises or falls. */
export function Changes({ beat, changes, from, until }: Props) {
  const shares = spread(changes.length, from, until);
  return (
    <div class="bs-changes">
      {changes.map(({ isGood, sign }, index) => (
        <Later key={index} beat={beat} at={shares[index] ?? from} entrance="bs-slam">
          <Sound beat={beat} name={isGood ? "notch_up" : "notch_down"} at={shares[index]} />
          {sign}
        </Later>
      ))}
    </div>
  );
}
