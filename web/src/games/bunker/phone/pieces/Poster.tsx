import type { ComponentChildren } from "preact";
import { Art, classes, Icon } from "../../../../kit";
import "./poster.css";

/** Scarlet is kept for scarlet cards and for death. */
export type Tone = "amber" | "steel" | "rust" | "scarlet";

/** These stand on the picture's lower edge. */
const BUILDINGS = /^(hatch$|second-shelter$|refuges\/|night\/)/;
/** Like buildings, these have no background of their own, and are shown in the sunburst. */
const CUTOUTS = ["door", "card-back"];

const isBuilding = (art?: string) => art !== undefined && BUILDINGS.test(art);
const isScene = (art?: string) => art !== undefined && !CUTOUTS.includes(art) && !isBuilding(art);

interface PictureProps {
  art?: string;
  /** Stands in the middle, over the drawing or the sunburst. */
  figure?: ComponentChildren;
  /** The icon of a finding or an event, for the place that its drawing leaves free. */
  subject?: string | null;
}

export function Picture({ art, figure, subject }: PictureProps) {
  const drawing = <Art name={`bunker/${isScene(art) ? art : "rays"}`} class="cover" />;
  if (subject)
    return (
      <span class="bp-picture bp-with-subject">
        <span class="bp-setting">
          {drawing}
          <Icon name={subject} />
        </span>
      </span>
    );
  return (
    <span class="bp-picture">
      {drawing}
      {art && !isScene(art) && (
        <Art name={`bunker/${art}`} class={classes("bp-cutout", isBuilding(art) && "bp-building")} />
      )}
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
export function Poster({ art, figure, subject, tone = "amber", kicker, title, children }: Props) {
  const isDrawn = isScene(art) || isBuilding(art);
  return (
    <section class={classes(`bp-poster bp-paper bp-${tone}`, isDrawn && "bp-poster-drawn")}>
      <Picture art={art} figure={figure} subject={subject} />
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
