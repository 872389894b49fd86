import type { ComponentChildren } from "preact";
import { asset } from "../base/assets";
import { classes } from "./classes";
import "./stage.css";

interface Props {
  /** A drawing from web/art that fills the screen, margins and all. */
  backdrop?: string;
  /** Anything else that goes under the content, from edge to edge. */
  behind?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** The shared screen inside its margins: 36rem tall, and from 48rem (4:3) to 64rem (16:9) wide. */
export function Stage({ backdrop, behind, class: extra, children }: Props) {
  const style = backdrop ? { backgroundImage: `url("${asset(`art/${backdrop}.svg`)}")` } : {};
  return (
    <main class="stage" style={style}>
      {behind}
      <div class={classes("stage-safe", extra)}>{children}</div>
    </main>
  );
}
