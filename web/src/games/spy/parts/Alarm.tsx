import type { Clock } from "../../../generated/spy";
import { Backdrop } from "./Backdrop";
import { COUNTDOWN, LAST_SECONDS, useLastSeconds } from "./Stopwatch";

/** In the last half-minute the alarm rises behind everything, and is at its full for the countdown. */
export function Alarm({ clock }: { clock: Clock }) {
  const seconds = useLastSeconds(clock);
  if (!seconds) return null;
  return (
    <div class="cover spy-alarm" style={{ opacity: 1 - (seconds - COUNTDOWN) / LAST_SECONDS }}>
      <Backdrop setting="alarm" />
    </div>
  );
}
