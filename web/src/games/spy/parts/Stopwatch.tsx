import type { Clock } from "../../../generated/spy";
import { Art, classes, minutesAndSeconds, useSecondsLeft } from "../../../kit";
import "./stopwatch.css";

export const [LAST_SECONDS, COUNTDOWN] = [30, 10];
/** The rim and the marks are dashes along circles with these radii. */
const RIM = 78;
const MARKS = 66;

const around = (radius: number) => 2 * Math.PI * radius;
const dashes = (count: number, width: number) => `${width} ${around(MARKS) / count - width}`;

/** The seconds left while a running clock is in its last half-minute, and otherwise 0. */
export function useLastSeconds(clock: Clock): number {
  const seconds = useSecondsLeft(clock);
  return clock.ends_at !== undefined && seconds <= LAST_SECONDS ? seconds : 0;
}

export function Stopwatch({ clock, length, cracked }: { clock: Clock; length: number; cracked?: boolean }) {
  const seconds = useSecondsLeft(clock);
  const last = useLastSeconds(clock);
  const isUrgent = last > 0 || seconds === 0;
  const isCounted = last > 0 && last <= COUNTDOWN;
  const left = (seconds * 1000) / length;
  const digits = isCounted ? String(last) : minutesAndSeconds(seconds);
  return (
    <div class={classes("spy-watch", isUrgent && "spy-watch-urgent")}>
      <Art name="spy/watch" class="cover" />
      <svg class="cover" viewBox="-100 -136 200 236" aria-hidden="true">
        <circle class="spy-watch-face" r="88" />
        <g transform="rotate(-90)" fill="none" stroke="currentColor">
          <circle r={RIM} stroke-width="11" opacity="0.14" />
          <circle
            class="spy-watch-left"
            r={RIM}
            stroke-width="11"
            stroke-dasharray={`${around(RIM) * left} ${around(RIM)}`}
          />
          <circle r={MARKS} stroke-width="4" stroke-dasharray={dashes(60, 0.8)} stroke-dashoffset="0.4" />
          <circle r={MARKS} stroke-width="8" stroke-dasharray={dashes(12, 2)} stroke-dashoffset="1" />
        </g>
        <path class="spy-watch-hand" d="M0-70 6-52H-6Z" style={{ transform: `rotate(${seconds * 6}deg)` }} />
        <path class="spy-watch-glare" d="M-82 30A87 87 0 0 1 52-70Q-50-50-82 30Z" />
      </svg>
      <span
        role="timer"
        class={classes(
          "spy-watch-digits",
          digits.length > 4 && "spy-watch-long",
          isCounted && "spy-watch-count",
        )}
      >
        {digits}
      </span>
      {cracked && <Art name="spy/crack" class="cover" />}
    </div>
  );
}
