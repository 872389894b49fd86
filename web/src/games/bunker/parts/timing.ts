/** Shares of a beat at which the screen gives an outcome away. A phone keeps it until then. */
import type { Beat, Odds } from "../../../generated/bunker";

/** A card has been played, and turns over. */
export const EFFECT = 0.3;
/** The morning has been reckoned, and the sun shows how it came out. */
export const SUNRISE = 0.55;
/** A story has been told, and what it cost or brought shows. */
export const OUTCOME = 0.6;
/** Every vote has been counted. */
export const VERDICT = 0.8;

/** Any other beat is told from its start. */
const TOLD_AT: Partial<Record<Beat["event"]["kind"], number>> = {
  revealed: EFFECT,
  power: EFFECT,
  tally: VERDICT,
  acted: OUTCOME,
  upshot: OUTCOME,
  decided: OUTCOME,
  dawned: SUNRISE,
  fate: EFFECT,
};

/** With nobody left inside, a morning has nothing to add up. */
export const isForegone = ({ reasons }: Odds): boolean => !reasons.length;

export const toldShare = (event: Beat["event"]): number =>
  event.kind === "dawned" && isForegone(event.odds) ? 0 : (TOLD_AT[event.kind] ?? 0);

export const toldAt = ({ starts_at, ends_at, event }: Beat): number =>
  starts_at + (ends_at - starts_at) * toldShare(event);
