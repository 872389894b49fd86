import { useEffect } from "preact/hooks";
import type { Clock } from "../../../generated/spy";
import { play } from "../../../kit";
import { COUNTDOWN, useLastSeconds } from "../parts";

/** The clock is heard in the last half-minute, and twice as fast in the countdown. */
export function useTicking(clock: Clock): void {
  const seconds = useLastSeconds(clock);
  useEffect(() => {
    if (!seconds) return;
    play("tick");
    if (seconds > COUNTDOWN) return;
    const offbeat = setTimeout(() => play("tick"), 500);
    return () => clearTimeout(offbeat);
  }, [seconds]);
}
