import type { BunkerView } from "../../../../generated/bunker";
import { Art, asset, classes, Icon, t } from "../../../../kit";
import { iconOf, refugeArt } from "../../parts";
import { Group } from "../People";

const ROOMY_GRAVES = 3;

/** The poster is too tall for a strip of sky. It stands small on the right, and its empty side is mirrored on. */
export function Landscape({ catastrophe }: { catastrophe: string }) {
  const picture = (name: string) => ({ backgroundImage: `url("${asset(`art/bunker/${name}.svg`)}")` });
  return (
    <>
      <div class="bs-sky">
        {Array.from({ length: 7 }, (_, index) => (
          <i key={index} style={picture(`catastrophes/${catastrophe}`)} />
        ))}
      </div>
      <div class="bs-earth" style={picture("earth")} />
    </>
  );
}

interface Props {
  game: BunkerView;
  /** These are drawn in the scene below. */
  away?: readonly string[];
}

export function Surface({ game, away = [] }: Props) {
  const { outside, search, dead } = game;
  const isFound = search.refuge !== null;
  return (
    <div class="bs-surface">
      {outside.length > 0 && (
        <div class={classes("bs-search", isFound && "bs-found")}>
          <Art name={`bunker/${isFound ? refugeArt(game) : "second-shelter"}`} />
          <p>
            <Icon name={iconOf("seek")} />{" "}
            {isFound ? t("bs-refuge-found") : t("bs-search", { percent: search.progress })}
            <i style={{ width: `${isFound ? 100 : search.progress}%` }} />
          </p>
        </div>
      )}
      <Group ids={outside.filter((id) => !away.includes(id))} few={8} class="bs-camp" />
      <Art name="bunker/hatch" class="bs-hatch" />
      <Group
        ids={dead}
        few={3}
        harmOf={() => "death"}
        class={classes("bs-graves", dead.length > ROOMY_GRAVES && "bs-many")}
      />
    </div>
  );
}
