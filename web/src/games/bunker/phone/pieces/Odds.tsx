import type { ComponentChildren } from "preact";
import type { Odds, Reason } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { boundOf, iconOf, Points, type Share, signed } from "../../parts";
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
  const { chance, base, reasons } = odds;
  const bound = boundOf(odds);
  return (
    <Reasons
      reasons={reasons}
      above={<Sum label={t("bunker-odds-base")} percent={base} />}
      below={
        <>
          {bound && <li class="muted">{bound}</li>}
          <Sum label={t("bunker-phone-odds-total")} percent={chance} />
        </>
      }
    />
  );
}

function Sum({ label, percent }: { label: string; percent: number }) {
  return (
    <li>
      <span>{label}</span>
      <b class="display">{percent}%</b>
    </li>
  );
}

interface ReasonsProps {
  reasons: readonly Reason[];
  /** The line that makes them add up, if one is needed. It is nobody's doing, so it has no colour. */
  rest?: Share;
  weight?: (percent: number) => ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

const inPercent = (percent: number) => <Points amount={percent} unit="%" />;

export function Reasons({ reasons, rest, weight = inPercent, above, below }: ReasonsProps) {
  return (
    <ul class="bp-reasons">
      {above}
      {reasons.map(({ text, percent, trait, tag }, index) => (
        <li key={index}>
          <span>
            {trait && <Icon name={iconOf(trait)} />} {text}
            {tag && <span class="muted"> · {tag}</span>}
          </span>
          {weight(percent)}
        </li>
      ))}
      {rest && rest.percent !== 0 && (
        <li class="muted">
          <span>{rest.text}</span>
          <span>{signed(rest.percent)}%</span>
        </li>
      )}
      {below}
    </ul>
  );
}
