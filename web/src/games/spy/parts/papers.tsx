import type { ComponentChildren } from "preact";
import type { Candidate, SpyView } from "../../../generated/spy";
import { Art, classes, Icon, language, Name, Token, t } from "../../../kit";
import "./papers.css";

const LONG_PLACE = 24;

/** Only a host's own locations are. */
export const isLong = ({ name }: Candidate): boolean => name.length > LONG_PLACE;

export const placeOf = (game: SpyView, id: string | null): Candidate | undefined =>
  game.locations.find((place) => place.id === id);

/** In the reader's alphabet, so that a name is quick to find and its place says nothing. */
export const placesOf = (game: SpyView): Candidate[] => {
  const key = ({ name }: Candidate) => name.replace(/^[«“"]/, "");
  return [...game.locations].sort((a, b) => key(a).localeCompare(key(b), language.value));
};

export function Stamp({ navy, children }: { navy?: boolean; children: ComponentChildren }) {
  return <strong class={classes("spy-stamp", navy && "spy-stamp-navy")}>{children}</strong>;
}

/** A host's own long name takes the icon's room as well. */
export function IndexCard({ place }: { place: Candidate }) {
  return (
    <span class="spy-index-card">
      {!isLong(place) && <Icon name={place.icon} />}
      <span class={classes(isLong(place) && "excerpt")}>{place.name}</span>
    </span>
  );
}

/** A photograph from the file. Without an `id` nobody knows yet whose it is. */
export function Mugshot({ id, caption, spy }: { id?: string; caption: string; spy?: boolean }) {
  return (
    <figure class={classes("spy-mugshot", spy && "spy-mugshot-spy", !id && "spy-mugshot-unknown")}>
      <div class="spy-photo">
        {spy && <Art name="spy/agent" />}
        {id && <Token id={id} />}
      </div>
      <figcaption>
        <span class="spy-label">{caption}</span>
        {id ? <Name id={id} /> : <span class="spy-redacted" />}
      </figcaption>
    </figure>
  );
}

export function HouseRule({ game }: { game: SpyView }) {
  return game.spy_count > 1 ? <p class="spy-house-rule">{t("spy-house-rule")}</p> : null;
}
