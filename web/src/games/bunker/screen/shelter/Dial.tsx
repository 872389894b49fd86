import type { ComponentChildren } from "preact";
import { classes } from "../../../../kit";
import "./dial.css";

const SWEEP = 160;
const MARKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const LOW = 0.2;

const angleOf = (share: number) => SWEEP * (share - 0.5);

interface Props {
  value: number;
  top: number;
  unit?: string;
  /** It has just moved by this much. */
  change?: number;
  children?: ComponentChildren;
}

/** A needle gauge, sized by `font-size`. */
export function Dial({ value, top, unit, change = 0, children }: Props) {
  return (
    <div
      class={classes(
        "bs-dial",
        value / top <= LOW && "bs-dial-low",
        change > 0 && "bs-dial-up",
        change < 0 && "bs-dial-down",
      )}
    >
      <svg viewBox="-54 -54 108 62" aria-hidden="true">
        <path class="bs-dial-face" d="M-51 5V0a51 51 0 0 1 102 0v5z" />
        <path class="bs-dial-danger" d="M-39.4-6.9A40 40 0 0 1-29.7-26.8" />
        {MARKS.map((mark) => (
          <path key={mark} class="bs-dial-mark" d="M0-46v12" transform={`rotate(${angleOf(mark)})`} />
        ))}
        <path
          class="bs-needle"
          d="M-4 0 0-43 4 0z"
          style={{ transform: `rotate(${angleOf(value / top)}deg)` }}
        />
        <circle r="7" />
      </svg>
      <b key={value}>
        {value}
        {unit}
      </b>
      {children && <p>{children}</p>}
    </div>
  );
}
