import type { ComponentChildren } from "preact";
import type { BunkerView } from "../../../generated/bunker";
import { Art, classes, Icon, Name, Token, t, useRoom } from "../../../kit";
import { iconOf } from "../parts";
import { Fit } from "./Fit";
import "./people.css";

const COATS = 6;

type Harm = "wound" | "death";

export function harmIn({ dead, wounded }: BunkerView, id: string): Harm | undefined {
  if (dead.includes(id)) return "death";
  return wounded.includes(id) ? "wound" : undefined;
}

/** A player from the chest up, sized by `font-size`: bandaged when wounded, and a headstone when dead. */
export function Bust({ id, harm }: { id: string; harm?: Harm }) {
  const coat = (useRoom().guest(id).look % COATS) + 1;
  return (
    <span class={classes("bs-bust", harm && `bs-bust-${harm}`)}>
      <Art name={harm === "death" ? "bunker/people/headstone" : `bunker/people/coat-${coat}`} />
      <Token id={id} />
      {harm === "wound" && <Art name="bunker/people/bandage" class="bs-slam" label={t("bs-wound")} />}
      {harm === "death" && <Icon name={iconOf(harm)} class="bs-slam" label={t("bs-death")} />}
    </span>
  );
}

interface PersonProps {
  id: string;
  harm?: Harm;
  isNameless?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A bust behind its name plate. */
export function Person({ id, harm, isNameless, class: extra, children }: PersonProps) {
  return (
    <span class={classes("bs-person", extra)}>
      <Bust id={id} harm={harm} />
      <Name id={id} class={isNameless ? "unseen" : "bs-one-line"} />
      {children}
    </span>
  );
}

interface CrowdProps {
  ids: readonly string[];
  largest?: number;
  /** More than this many are drawn smaller. */
  few?: number;
  class?: string;
}

/** Any number of players in a box: all of their tokens, and as many names as there is room for. */
export function Crowd({ ids, largest, few = Infinity, class: extra }: CrowdProps) {
  return (
    <Fit largest={largest} class={classes("bs-crowd", ids.length > few && "bs-many", extra)}>
      <Members ids={ids} />
    </Fit>
  );
}

/** Tokens with names that a `Fit` box may leave out. */
export function Members({ ids }: Pick<CrowdProps, "ids">) {
  return (
    <>
      {ids.map((id) => (
        <span key={id} class="bs-member">
          <Token id={id} />
          <Name id={id} class="bs-one-line bs-spare" />
        </span>
      ))}
    </>
  );
}

interface GroupProps {
  ids: readonly string[];
  harmOf?: (id: string) => Harm | undefined;
  /** More than this many stand without their names. */
  few?: number;
  /** Those of them who are asleep. */
  idle?: readonly string[];
  class?: string;
}

/** Players shoulder to shoulder, as close as the width demands. Sized by `font-size`. */
export function Group({ ids, harmOf, few = Infinity, idle = [], class: extra }: GroupProps) {
  return (
    <div class={classes("bs-group", extra)}>
      {ids.map((id) => (
        <Person
          key={id}
          id={id}
          harm={harmOf?.(id)}
          isNameless={ids.length > few}
          class={classes(idle.includes(id) && "bs-idle")}
        >
          {idle.includes(id) && (
            <span class="bs-asleep">
              <Icon name="night-sleep" label={t("bs-off-duty")} />
            </span>
          )}
        </Person>
      ))}
    </div>
  );
}
