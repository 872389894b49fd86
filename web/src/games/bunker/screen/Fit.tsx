import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, useTurn } from "../../../kit";
import "./fit.css";

const STEP = 0.125;
const LEAST = 1;
const TURN_MS = 6000;

interface Props {
  /** The text size to start from, and the one at which parts are left out, in rem. */
  largest?: number;
  smallest?: number;
  /** Which `.bs-spare` has the first claim to the room. */
  first?: number;
  class?: string;
  children: ComponentChildren;
}

/**
 * Names and cards come in any length, and a screen cannot scroll. This box shrinks its text,
 * and then keeps only those `.bs-spare` parts that it has room for. A `.bs-instead` is shown only then,
 * and learns how many are left out, while `--lines` tells an excerpt where to end.
 * A `.bs-kept` part stays, unless some spare could never stand beside it: then it takes turns too.
 * The box's own size must come from outside.
 */
export function Fit({ largest = 1, smallest = LEAST, first = 0, class: extra, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef("");
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = () => fit(element, largest, smallest, first);
    const refitIfChanged = () => {
      const holds = [element.textContent, element.clientWidth, element.clientHeight, largest, first].join();
      if (holds !== fitted.current) refit();
      fitted.current = holds;
    };
    refitIfChanged();
    // A neighbour can take or give room without this box being rendered again.
    const room = new ResizeObserver(refitIfChanged);
    room.observe(element);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      room.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  });
  return (
    <div ref={box} class={classes("bs-fit", extra)}>
      <div>{children}</div>
    </div>
  );
}

/** Counts up every few seconds. As `first`, it gives every spare part its turn on the screen. */
export const usePage = (): number => useTurn(TURN_MS);

function fit(box: HTMLElement, largest: number, smallest: number, first: number): void {
  const content = box.firstElementChild as HTMLElement;
  const spares = Array.from(box.querySelectorAll<HTMLElement>(".bs-spare"));
  const instead = box.querySelector<HTMLElement>(".bs-instead");
  const overflows = () => content.offsetHeight > box.clientHeight;
  const kept = Array.from(box.querySelectorAll<HTMLElement>(".bs-kept"));
  for (const part of [...kept, ...spares]) part.hidden = false;
  if (instead) instead.hidden = true;
  box.style.removeProperty("--lines");
  for (let size = largest; size >= LEAST; size -= STEP) {
    content.style.fontSize = `${size}rem`;
    if (!overflows() && (size === LEAST || longestWord(content) <= box.clientWidth)) return;
  }
  content.style.fontSize = `${smallest}rem`;
  const line = Number.parseFloat(getComputedStyle(content).lineHeight);
  box.style.setProperty("--lines", `${Math.floor((box.clientHeight + 1) / line)}`);
  for (const spare of spares) spare.hidden = true;
  if (instead) instead.hidden = spares.length === 0;
  // The count takes room too, so it stands at its widest while the rest is measured.
  instead?.setAttribute("data-left-out", `${spares.length}`);
  const fits = (part: HTMLElement) => {
    part.hidden = false;
    const isRoom = !overflows();
    part.hidden = true;
    return isRoom;
  };
  const isCrowded = kept.length > 0 && !spares.every(fits);
  const parts = isCrowded ? [...kept, ...spares] : spares;
  for (const part of parts) part.hidden = true;
  const start = first % parts.length;
  for (const part of [...parts.slice(start), ...parts.slice(0, start)]) {
    part.hidden = !(fits(part) || (isCrowded && part === parts[start]));
  }
  instead?.setAttribute("data-left-out", `${parts.filter((part) => part.hidden).length}`);
}

/** The width under which a word would have to be broken. */
function longestWord(content: HTMLElement): number {
  content.classList.add("bs-measured");
  const width = content.offsetWidth;
  content.classList.remove("bs-measured");
  return width;
}
