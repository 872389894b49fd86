import { useEffect, useRef } from "preact/hooks";
import { Cell } from "../base/cell";
import { type Beat, serverNow } from "../base/time";
import { useNowAt } from "./timers";

/** The beat that is playing now, by server time. */
export function useBeat<B extends Beat>(beats: readonly B[]): B | undefined {
  const now = useNowAt(beats.map((beat) => beat.ends_at));
  return beats.find((beat) => beat.ends_at > now);
}

const momentOf = (beat: Beat, share: number) => beat.starts_at + (beat.ends_at - beat.starts_at) * share;

/** How many of these shares of the beat have passed: `[0.3, 0.7]` gives 0, then 1, then 2. */
export function useStep(beat: Beat | undefined, shares: readonly number[]): number {
  const moments = beat ? shares.map((share) => momentOf(beat, share)) : [];
  const now = useNowAt(moments);
  return moments.filter((moment) => moment <= now).length;
}

/** When this page began to make sound. It stays null on a phone, which makes none. */
export const audibleSince = new Cell<number | null>(null);

const TOO_LATE_MS = 1000;

/** Run `cue` once, at this share of the beat: on a screen alone, and never for a moment before it opened. */
export function useCue(beat: Beat | undefined, cue: () => void, share = 0): void {
  const latest = useRef(cue);
  latest.current = cue;
  const done = useRef("");
  const name = `${beat?.id}@${share}`;
  const at = beat && momentOf(beat, share);
  useEffect(() => {
    const since = audibleSince.value;
    if (at === undefined || since === null || done.current === name) return;
    if (at < Math.max(since, serverNow() - TOO_LATE_MS)) return;
    const timer = setTimeout(() => {
      done.current = name;
      latest.current();
    }, at - serverNow());
    return () => clearTimeout(timer);
  }, [name, at]);
}

/**
 * `value` as it stood before the beats that would be spoiled by it, until the last of them has played.
 * A page opened in the middle of one has nothing earlier to show, and gets `undefined`.
 */
export function useHeldBack<T, E>(
  value: T,
  beats: readonly Beat<E>[],
  spoils: (event: E) => boolean,
): T | undefined {
  const shown = useRef<T>();
  if (!useBeat(beats.filter((beat) => spoils(beat.event)))) shown.current = value;
  return shown.current;
}
