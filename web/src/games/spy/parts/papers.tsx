import type { ComponentChildren } from "preact";
import type { Candidate, SpyView } from "../../../generated/spy";
import { classes, Icon, language, t } from "../../../kit";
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

export function HouseRule({ game }: { game: SpyView }) {
  return game.spy_count > 1 ? <p class="spy-house-rule">{t("spy-house-rule")}</p> : null;
}
