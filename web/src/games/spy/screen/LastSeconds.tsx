import { useEffect } from "preact/hooks";
import type { Clock } from "../../../generated/spy";
import { play } from "../../../kit";
import { Backdrop, LAST_SECONDS, useLastSeconds } from "../parts";

const DOUBLE_TICKS_FROM = 10;

/** The last half-minute: the alarm rises behind the desk, and the clock is heard. */
export function LastSeconds({ clock }: { clock: Clock }) {
  const seconds = useLastSeconds(clock);
  useEffect(() => {
    if (!seconds) return;
    play("tick");
    if (seconds > DOUBLE_TICKS_FROM) return;
    const offbeat = setTimeout(() => play("tick"), 500);
    return () => clearTimeout(offbeat);
  }, [seconds]);
  if (!seconds) return null;
  return (
    <div class="spy-last-seconds" style={{ opacity: 1 - (seconds - DOUBLE_TICKS_FROM) / LAST_SECONDS }}>
      <Backdrop setting="alarm" />
    </div>
  );
}
