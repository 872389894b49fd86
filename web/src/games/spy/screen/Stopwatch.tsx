import { useEffect } from "preact/hooks";
import type { Clock } from "../../../generated/spy";
import { classes, minutesAndSeconds, play, useSecondsLeft } from "../../../kit";
import "./stopwatch.css";

const LAST_SECONDS = 30;
const DOUBLE_TICKS_FROM = 10;
/** The rim and the marks are dashes along circles with these radii. */
const RIM = 78;
const MARKS = 66;

const around = (radius: number) => 2 * Math.PI * radius;
const dashes = (count: number, width: number) => `${width} ${around(MARKS) / count - width}`;
const isRunningOut = (clock: Clock, seconds: number) =>
  clock.ends_at !== undefined && seconds <= LAST_SECONDS;

export function Stopwatch({ clock, length }: { clock: Clock; length: number }) {
  const seconds = useSecondsLeft(clock);
  const left = (seconds * 1000) / length;
  const digits = minutesAndSeconds(seconds);
  return (
    <div class={classes("spy-watch", isRunningOut(clock, seconds) && "spy-watch-urgent")}>
      <svg viewBox="-100 -122 200 222" aria-hidden="true">
        <g class="spy-watch-case">
          <rect x="-7" y="-110" width="14" height="16" />
          <rect x="-17" y="-121" width="34" height="14" rx="4" />
          <rect x="-8" y="-110" width="16" height="16" rx="3" transform="rotate(42)" />
          <circle r="98" />
        </g>
        <circle class="spy-watch-face" r="89" />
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
      </svg>
      <span role="timer" class={classes("spy-watch-digits", digits.length > 4 && "spy-watch-long")}>
        {digits}
      </span>
    </div>
  );
}

/** The last half-minute: red closes in from the edges, and the clock is heard. */
export function LastSeconds({ clock }: { clock: Clock }) {
  const seconds = useSecondsLeft(clock);
  const isOn = isRunningOut(clock, seconds) && seconds > 0;
  useEffect(() => {
    if (!isOn) return;
    play("tick");
    if (seconds > DOUBLE_TICKS_FROM) return;
    const offbeat = setTimeout(() => play("tick"), 500);
    return () => clearTimeout(offbeat);
  }, [isOn, seconds]);
  return isOn ? <div class="spy-last-seconds" style={{ opacity: 1 - seconds / (2 * LAST_SECONDS) }} /> : null;
}
