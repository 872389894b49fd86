import type { ComponentChildren } from "preact";
import { classes, Icon, t } from "../../../kit";
import { Points } from "../parts";
import "./slip.css";

interface Props {
  trait: string;
  /** It goes on the tab, which has the trait's colour. */
  mark: ComponentChildren;
  worth?: number;
  isKept?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A card as a slip of paper, which a `Fit` box may leave out. One that `isKept` is the last to go. */
export function Slip({ trait, mark, worth = 0, isKept, class: extra, children }: Props) {
  return (
    <div class={classes("bs-slip", `bunker-suit-${trait}`, isKept ? "bs-kept" : "bs-spare", extra)}>
      <span class="bs-suit">{mark}</span>
      <p class="excerpt">{children}</p>
      {worth !== 0 && (
        <Points amount={worth}>
          <Icon name="hazard-sign" label={t("bs-counts")} />
        </Points>
      )}
    </div>
  );
}
