import type { ComponentChildren } from "preact";
import type { BunkerView, FindingFace, Odds, Reason } from "../../../generated/bunker";
import { Art, classes, Icon, Player, t } from "../../../kit";
import { iconOf, Points } from "../parts";
import "./bits.css";

interface Titled {
  title: string;
  children?: ComponentChildren;
}

export function Section({ title, children }: Titled) {
  return (
    <section class="stack bunker-phone-section">
      <h2 class="caption">{title}</h2>
      {children}
    </section>
  );
}

export function Fold({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <details class="bunker-phone-fold">
      <summary class="caption">{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A drawing with a title pasted over it, and its story beneath. */
export function Poster({ art, kicker, title, children }: Titled & { art: string; kicker?: string }) {
  return (
    <section
      class={classes("bunker-phone-poster", /^(catastrophes|dawn)/.test(art) && "bunker-phone-poster-wide")}
    >
      <Art name={`bunker/${art}`} />
      <h2>
        {kicker && <small>{kicker}</small>}
        {title}
      </h2>
      {children && <div class="stack">{children}</div>}
    </section>
  );
}

export function Finding({ finding, children }: { finding: FindingFace; children?: ComponentChildren }) {
  return (
    <Poster art="finding" kicker={t("bunker-finding")} title={finding.title}>
      <p>{finding.story}</p>
      <Facts lines={finding.effects} />
      {children}
    </Poster>
  );
}

export function Facts({ lines }: { lines: readonly string[] }) {
  return lines.length ? (
    <ul class="bunker-phone-facts">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  ) : null;
}

export function Badge({
  icon,
  tone,
  children,
}: {
  icon?: string;
  tone?: "lit" | "scarlet";
  children: ComponentChildren;
}) {
  return (
    <span class={classes("bunker-phone-badge", tone && `bunker-phone-badge-${tone}`)}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </span>
  );
}

export function People({ ids }: { ids: readonly string[] }) {
  return (
    <span class="bunker-phone-people">
      {ids.map((id) => (
        <Player key={id} id={id} />
      ))}
    </span>
  );
}

export function Counts({ counts }: { counts: BunkerView["counts"] }) {
  const best = Object.values(counts).sort((a, b) => b.worth - a.worth);
  return (
    <p>
      {best.map(({ name, worth }) => (
        <Points key={name} amount={worth}>
          <span>{name}</span>
        </Points>
      ))}
    </p>
  );
}

export function Chance({ percent }: { percent: number }) {
  return (
    <span class="bunker-phone-chance">
      <span class="unseen">{t("bunker-phone-chance")}</span>
      {percent}%
      <span class="bunker-phone-bar">
        <i style={{ width: `${percent}%` }} />
      </span>
    </span>
  );
}

export function Risk({ harm, percent }: { harm: "wound" | "death"; percent: number }) {
  return (
    <span class="bunker-phone-risk">
      <Icon name={iconOf(harm)} /> {t(`bunker-phone-risk-${harm}`, { percent })}
    </span>
  );
}

/** A chance, added up line by line like a bill. */
export function Bill({ odds }: { odds: Odds }) {
  return (
    <Reasons reasons={odds.reasons}>
      <li class="bunker-phone-total">
        <span>{t("bunker-phone-odds-total", { base: odds.base })}</span>
        <b>{odds.chance}%</b>
      </li>
    </Reasons>
  );
}

export function Reasons({ reasons, children }: { reasons: readonly Reason[]; children?: ComponentChildren }) {
  return (
    <ul class="bunker-phone-reasons">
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

export function Vital() {
  return (
    <span>
      <Badge icon="sunrise" tone="lit">
        {t("bunker-phone-vital")}
      </Badge>
    </span>
  );
}

/** The newest line comes first. */
export function Log({ lines }: { lines: readonly string[] }) {
  return (
    <ol class="bunker-phone-log">{lines.map((line, index) => <li key={index}>{line}</li>).reverse()}</ol>
  );
}
