import type { ComponentChildren } from "preact";
import { Art, classes, Icon } from "../../../../kit";
import "./poster.css";

/** Scarlet is kept for scarlet cards and for death. */
export type Tone = "amber" | "steel" | "rust" | "scarlet";

/** These have no background of their own, and stand in the sunburst. */
const CUTOUTS = ["door", "hatch", "second-shelter", "card-back"];

const isScene = (art?: string) => art !== undefined && !CUTOUTS.includes(art);

interface PictureProps {
  art?: string;
  /** Stands in the middle, over the drawing or the sunburst. */
  figure?: ComponentChildren;
  /** An icon in a lamp's circle, which tells this story from others with the same drawing. */
  seal?: string | null;
}

export function Picture({ art, figure, seal }: PictureProps) {
  return (
    <span class="bp-picture">
      <Art name={`bunker/${isScene(art) ? art : "rays"}`} class="cover" />
      {art && !isScene(art) && <Art name={`bunker/${art}`} class="bp-cutout" />}
      {figure}
      {seal && (
        <span class="bp-seal">
          <Icon name={seal} />
        </span>
      )}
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
export function Poster({ art, figure, seal, tone = "amber", kicker, title, children }: Props) {
  return (
    <section class={classes(`bp-poster bp-paper bp-${tone}`, isScene(art) && "bp-poster-drawn")}>
      <Picture art={art} figure={figure} seal={seal} />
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
