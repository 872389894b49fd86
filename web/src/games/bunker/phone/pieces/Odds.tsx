import type { ComponentChildren } from "preact";
import type { Odds, Reason } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { iconOf, Points } from "../../parts";
import "./odds.css";

export function Chance({ percent }: { percent: number }) {
  return (
    <span class="bp-chance">
      <small>{t("bunker-phone-chance")}</small> {percent}%
      <span>
        <i style={{ width: `${percent}%` }} />
      </span>
    </span>
  );
}

export function Risk({ harm, percent }: { harm: "wound" | "death"; percent: number }) {
  return (
    <span class={`bp-risk bp-risk-${harm}`}>
      <Icon name={iconOf(harm)} /> {t(`bunker-phone-risk-${harm}`, { percent })}
    </span>
  );
}

/** A chance, added up line by line like a bill. */
export function Bill({ odds }: { odds: Odds }) {
  return (
    <Reasons reasons={odds.reasons}>
      <li>
        <span>{t("bunker-phone-odds-total", { base: odds.base })}</span>
        <b class="display">{odds.chance}%</b>
      </li>
    </Reasons>
  );
}

export function Reasons({ reasons, children }: { reasons: readonly Reason[]; children?: ComponentChildren }) {
  return (
    <ul class="bp-reasons">
      {reasons.map(({ text, percent, trait, tag }, index) => (
        <li key={index}>
          <span>
            {trait && <Icon name={iconOf(trait)} />} {text}
            {tag && <span class="muted"> · {tag}</span>}
          </span>
          <Points amount={percent} unit="%" />
        </li>
      ))}
      {children}
    </ul>
  );
}
