import { serverNow } from "../base/time";
import { classes } from "./classes";
import { useNowAt } from "./timers";

interface ClockValue {
  ends_at?: number;
  left?: number;
}

export function useSecondsLeft({ ends_at, left = 0 }: ClockValue): number {
  const now = serverNow();
  const seconds = Math.max(0, Math.ceil((ends_at === undefined ? left : ends_at - now) / 1000));
  useNowAt(ends_at !== undefined && seconds > 0 ? [Math.max(ends_at - (seconds - 1) * 1000, now + 20)] : []);
  return seconds;
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Plain digits. A game dresses them by its own class, `.clock-stopped` and `.clock-urgent`. */
export function Clock({
  clock,
  urgentFrom = 30,
  class: extra,
}: {
  clock: ClockValue;
  urgentFrom?: number;
  class?: string;
}) {
  const seconds = useSecondsLeft(clock);
  const state = clock.ends_at === undefined ? "clock-stopped" : seconds <= urgentFrom && "clock-urgent";
  return (
    <span role="timer" class={classes("clock display", state, extra)}>
      {minutesAndSeconds(seconds)}
    </span>
  );
}
