import { useEffect } from "preact/hooks";
import type { Beat, BunkerView } from "../../../generated/bunker";
import { announce, useBeat, useHeldBack, useNowAt } from "../../../kit";
import { EFFECT, SUNRISE, VERDICT } from "../parts";
import type { Sight } from "./context";

export type Event = Beat["event"];

export interface Staged {
  beat: Beat;
  /** The screen has got as far as the outcome. */
  isTold: boolean;
}

/** The share of a beat at which the screen gives its outcome away. Others are told from the start. */
const TOLD_AT: Partial<Record<Event["kind"], number>> = {
  tally: VERDICT,
  acted: EFFECT,
  upshot: EFFECT,
  decided: EFFECT,
  dawned: SUNRISE,
  fate: EFFECT,
};

/** Table talk goes on around these. Any other beat is a moment, and the phone stops to tell it. */
const ASIDES: readonly Event["kind"][] = ["sirens", "circle", "revealed", "passed", "motion", "ballot"];

const isMoment = (event: Event): boolean =>
  event.kind === "power" ? event.power.scarlet : !ASIDES.includes(event.kind);

const toldAt = ({ starts_at, ends_at, event }: Beat): number =>
  starts_at + (ends_at - starts_at) * (TOLD_AT[event.kind] ?? 0);

/** What the phone may show without running ahead of the screen, and the moment that it is waiting out. */
export function useStaging({ game, me }: Sight): { sight?: Sight; staged?: Staged } {
  const beat = useBeat(game.beats);
  const moment = useBeat(game.beats.filter(({ event }) => isMoment(event)));
  const sight = useHeldBack({ game: withoutQueuedCards(game, beat), me }, game.beats, isMoment);
  const now = useNowAt(beat ? [toldAt(beat)] : []);
  const isTold = beat !== undefined && (!TOLD_AT[beat.event.kind] || toldAt(beat) <= now);
  const told = isTold ? beat.event.text : "";
  useEffect(() => announce(told), [told]);
  return { sight, staged: moment && beat && { beat, isTold } };
}

/** Cards opened faster than the screen can turn them stay face down until it does. */
function withoutQueuedCards(game: BunkerView, playing: Beat | undefined): BunkerView {
  if (!playing || !game.selection) return game;
  const dossiers = { ...game.dossiers };
  for (const { id, event } of game.beats) {
    if (event.kind !== "revealed" || id <= playing.id) continue;
    const { [event.trait]: _, ...shown } = dossiers[event.player] ?? {};
    dossiers[event.player] = shown;
  }
  const spotlight = playing.event.kind === "revealed" ? playing.event : game.selection.spotlight;
  return { ...game, dossiers, selection: { ...game.selection, spotlight } };
}
