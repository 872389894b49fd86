import type { ComponentChildren } from "preact";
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
