import type { ComponentChildren } from "preact";
import type { Fate } from "../../../generated/bunker";
import { classes, Icon, t } from "../../../kit";
import { iconOf, nameOf, signed } from "./terms";
import "./points.css";

const toneOf = (amount: number): string =>
  classes("bunker-points", amount > 0 && "bunker-plus", amount < 0 && "bunker-minus");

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
    <span class={toneOf(amount)}>
      {children}
      <b>
        {signed(amount)}
        {unit}
      </b>
    </span>
  );
}

/** What a cause of a fate weighed. With no roll of the player's own, there is only the side that it took. */
export function Weight({ fate, percent }: { fate: Fate; percent: number }) {
  if (fate.where === "outside") return null;
  if (fate.where !== "shelter" || fate.chance !== null) return <Points amount={percent} unit="%" />;
  return (
    <span class={toneOf(percent)}>
      <b>{t(percent > 0 ? "bunker-helped" : "bunker-hindered")}</b>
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
