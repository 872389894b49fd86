import type { ComponentChildren } from "preact";
import { classes } from "../../../kit";
import "./slip.css";

interface Props {
  trait: string;
  /** It goes on the tab, which has the trait's colour. */
  mark: ComponentChildren;
  isKept?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A card as a slip of paper, which a `Fit` box may leave out. One that `isKept` is the last to go. */
export function Slip({ trait, mark, isKept, class: extra, children }: Props) {
  return (
    <div class={classes("bs-slip", `bunker-suit-${trait}`, isKept ? "bs-kept" : "bs-spare", extra)}>
      <span class="bs-suit">{mark}</span>
      <p class="excerpt">{children}</p>
    </div>
  );
}
