import type { ComponentChildren } from "preact";
import type { Beat } from "../base/time";
import { useStep } from "./beats";
import { classes } from "./classes";

interface Props {
  beat: Beat;
  at: number;
  /** The class that animates it in. */
  entrance?: string;
  class?: string;
  children: ComponentChildren;
}

/** Keeps its place from the start, and makes its entrance at this share of the beat. */
export function Later({ beat, at, entrance = "rising", class: extra, children }: Props) {
  return <div class={classes(useStep(beat, [at]) ? entrance : "unplayed", extra)}>{children}</div>;
}
