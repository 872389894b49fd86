import type { ComponentChildren } from "preact";
import { classes, Icon } from "../../../../kit";
import "./badge.css";

export function Badge({
  icon,
  lit,
  children,
}: {
  icon?: string;
  lit?: boolean;
  children: ComponentChildren;
}) {
  return (
    <span class={classes("bp-badge", lit && "bp-badge-lit")}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </span>
  );
}

/** A row of badges and points. Empty, it takes no room. */
export function Tags({ children }: { children: ComponentChildren }) {
  return <span class="bp-tags">{children}</span>;
}
