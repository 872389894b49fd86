import type { ComponentChildren } from "preact";
import { classes, t, WayIn } from "../../../kit";
import { Crowd } from "./People";
import "./frame.css";

interface HeadProps {
  title: string;
  /** The phase, explained in a line. */
  hint?: string;
  children?: ComponentChildren;
}

export function Head({ title, hint, children }: HeadProps) {
  return (
    <header class="bs-head">
      <h1>{title}</h1>
      {children}
      {hint && <p class="bs-hint">{hint}</p>}
    </header>
  );
}

interface FootProps {
  awaited: readonly string[];
  /** Someone else has the floor, so they are only next. */
  isEarly?: boolean;
  children?: ComponentChildren;
}

export function Foot({ awaited, isEarly, children }: FootProps) {
  return (
    <div class="bs-foot">
      <div class="bs-awaited" role="status">
        {awaited.length > 0 && <span class="caption">{t(isEarly ? "bs-next" : "awaited")}</span>}
        <Crowd ids={awaited} largest={1.125} few={4} />
      </div>
      {children}
      <WayIn />
    </div>
  );
}

/** A row of lamps, the first few of them lit. */
export function Lamps({ lit, of }: { lit: number; of: number }) {
  return (
    <span class="bs-lamps" role="img" aria-label={t("bs-out-of", { count: lit, of })}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={classes(index < lit && "bs-lit")} />
      ))}
    </span>
  );
}
