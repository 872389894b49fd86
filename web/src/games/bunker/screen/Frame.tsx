import type { ComponentChildren } from "preact";
import { classes, Icon, Name, Token, t } from "../../../kit";
import { iconOf } from "../parts";
import { Fit } from "./Fit";

interface HeadProps {
  title: string;
  /** The phase, explained in a line. */
  hint?: string;
  children?: ComponentChildren;
}

export function Head({ title, hint, children }: HeadProps) {
  return (
    <header class="bs-head">
      <h1>{title}</h1>
      {children}
      <p class="bs-hint">{hint}</p>
    </header>
  );
}

const FEW = 4;

export function Foot({ awaited, children }: { awaited: readonly string[]; children?: ComponentChildren }) {
  return (
    <div class="bs-foot">
      <div class={classes("bs-awaited", awaited.length > FEW && "bs-many")} role="status">
        {awaited.length > 0 && <span class="caption">{t("awaited")}</span>}
        <Crowd ids={awaited} largest={1.125} />
      </div>
      {children}
    </div>
  );
}

/** A token, with a bandage or a skull where one is due. */
export function Figure({ id, harm }: { id: string; harm?: "wound" | "death" }) {
  return (
    <span class={classes("bs-figure", harm && `bs-figure-${harm}`)}>
      <Token id={id} />
      {harm && (
        <span class="bs-harm">
          <Icon name={iconOf(harm)} label={t(`bs-${harm}`)} />
        </span>
      )}
    </span>
  );
}

interface CrowdProps {
  ids: readonly string[];
  harmOf?: (id: string) => "wound" | "death" | undefined;
  largest?: number;
  class?: string;
}

/** Any number of players in a box: all of their tokens, and as many names as there is room for. */
export function Crowd({ ids, harmOf, largest, class: extra }: CrowdProps) {
  return (
    <Fit largest={largest} class={classes("bs-crowd", extra)}>
      {ids.map((id) => (
        <span key={id} class="bs-member">
          <Figure id={id} harm={harmOf?.(id)} />
          <Name id={id} class="bs-spare" />
        </span>
      ))}
    </Fit>
  );
}

/** A row of lamps, the first few of them lit. */
export function Lamps({ lit, of }: { lit: number; of: number }) {
  return (
    <span class="bs-lamps" role="img" aria-label={t("bs-out-of", { count: lit, of })}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={classes(index < lit && "bs-lit")} />
      ))}
    </span>
  );
}
