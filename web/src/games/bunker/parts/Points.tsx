import type { ComponentChildren } from "preact";
import type { Fate } from "../../../generated/bunker";
import { classes, Icon } from "../../../kit";
import { iconOf, nameOf, signed } from "./terms";
import "./points.css";

/** A gain or a loss. The sign tells which, and the colour only repeats it. */
export function Points({
  amount,
  unit,
  children,
}: {
  amount: number;
  unit?: string;
  children?: ComponentChildren;
}) {
  return (
    <span class={classes("bunker-points", amount > 0 && "bunker-plus", amount < 0 && "bunker-minus")}>
      {children}
      <b>
        {signed(amount)}
        {unit}
      </b>
    </span>
  );
}

/** What a cause of a fate weighed. With no roll of the player's own, it is the points printed on the card. */
export function Weight({ fate, percent, point }: { fate: Fate; percent: number; point: number }) {
  if (fate.where === "outside") return null;
  const isShared = fate.where === "shelter" && fate.chance === null;
  return isShared ? <Points amount={percent / point} /> : <Points amount={percent} unit="%" />;
}

/** Points by duty, choice or gauge. When `terse`, icons stand for the names. */
export function Effects({ of, terse }: { of: Partial<Record<string, number>>; terse?: boolean }) {
  return (
    <>
      {Object.entries(of).map(([term, amount = 0]) => (
        <Points key={term} amount={amount}>
          <Icon name={iconOf(term)} label={terse ? nameOf(term) : undefined} />
          {!terse && <span>{nameOf(term)}</span>}
        </Points>
      ))}
    </>
  );
}
