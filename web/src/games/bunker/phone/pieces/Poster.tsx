import type { ComponentChildren } from "preact";
import { Art } from "../../../../kit";
import "./poster.css";

/** Scarlet is kept for scarlet cards and for death. */
export type Tone = "amber" | "steel" | "rust" | "scarlet";

/** These have no background of their own, and stand in the sunburst. */
const CUTOUTS = ["door", "hatch", "second-shelter", "card-back"];

interface PictureProps {
  art?: string;
  /** Stands in the middle, over the drawing or the sunburst. */
  figure?: ComponentChildren;
}

export function Picture({ art, figure }: PictureProps) {
  const isCutout = CUTOUTS.includes(art ?? "");
  return (
    <span class="bp-picture">
      <Art name={`bunker/${art && !isCutout ? art : "rays"}`} />
      {isCutout && <Art name={`bunker/${art}`} class="bp-cutout" />}
      {figure}
    </span>
  );
}

interface Props extends PictureProps {
  tone?: Tone;
  kicker?: ComponentChildren;
  title: ComponentChildren;
  children?: ComponentChildren;
}

/** A picture, a title plate, and the story on paper beneath. */
export function Poster({ art, figure, tone = "amber", kicker, title, children }: Props) {
  return (
    <section class={`bp-poster bp-paper bp-${tone}`}>
      <Picture art={art} figure={figure} />
      <h2>
        {kicker && <small>{kicker}</small>}
        {title}
      </h2>
      <div class="stack">{children}</div>
    </section>
  );
}

export function Facts({ lines }: { lines: readonly string[] }) {
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="bp-fact">
          {line}
        </p>
      ))}
    </>
  );
}
