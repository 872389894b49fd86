import type { ComponentChildren } from "preact";
import { Art, classes, Name, Token, useRoom } from "../../../kit";
import "./figure.css";

const SUITS = 4;

interface Props {
  /** Without one it is the spy, whom nobody knows yet. */
  id?: string;
  /** Only for a spy who is known to everyone. */
  spy?: boolean;
}

/** A player from the chest up, 4em by 4.6em, with their token for a head. */
export function Figure({ id, spy }: Props) {
  const { guest } = useRoom();
  const suit = id && !spy && `spy/suit-${guest(id).look % SUITS}`;
  return (
    <span class="spy-figure">
      <Art name={suit || "spy/coat"} class="cover" />
      {id && <Token id={id} />}
      {!suit && <Art name="spy/hat" class="cover" />}
    </span>
  );
}

interface MugshotProps extends Props {
  caption: string;
  jailed?: boolean;
  /** Pinned over it. */
  children?: ComponentChildren;
}

/** A photograph from the file. */
export function Mugshot({ id, spy, caption, jailed, children }: MugshotProps) {
  return (
    <figure class={classes("spy-mugshot", spy && "spy-mugshot-spy")}>
      <div class="spy-photo">
        <Figure id={id} spy={spy} />
        {jailed && <div class="spy-bars" />}
      </div>
      {children}
      <figcaption>
        <span class="spy-label">{caption}</span>
        {id ? <Name id={id} /> : <span class="spy-redacted" />}
      </figcaption>
    </figure>
  );
}
