import type { ComponentChildren } from "preact";
import type { BunkerView, Upshot } from "../../../../generated/bunker";
import { Art, classes, Icon } from "../../../../kit";
import { isDesertedNight, refugeArt } from "../../parts";
import { Group, harmIn } from "../People";
import type { Moment } from "../staging";
import { Turn } from "./Story";
import "./vignette.css";

const FEW = 2;

type Props = Moment<Upshot> & { game: BunkerView };

/** The picture of a consequence. */
export function Vignette(props: Props) {
  const { game, beat, event } = props;
  const { topic, good, room } = event;
  const isMany = event.players.length > FEW;
  const mood = <Turn beat={beat} art={good ? "night/cheer" : "night/smoke"} />;
  const cast = (
    <Group
      ids={event.players}
      harmOf={(id) => harmIn(game, id)}
      few={FEW}
      class={classes("bs-cast", isMany && "bs-many")}
    />
  );
  if (isDesertedNight(event)) return <Outdoors game={game} goal="hatch" />;
  switch (topic) {
    case "event":
    case "neglect":
      return <Trouble {...props} />;
    case "task":
    case "haul":
      return (
        <>
          <Art name="bunker/night/store/set" class="cover" />
          {topic === "task" || event.changes.supplies ? (
            <Turn beat={beat} art={`night/store/${good ? "won" : "lost"}`} />
          ) : (
            mood
          )}
          {cast}
        </>
      );
    case "duty":
      return (
        <>
          <Art name={`bunker/rooms/${room}`} class="cover bs-workplace" />
          {mood}
          <Art name={`bunker/night/work/${room}`} class="bs-work" />
          <div class="bs-wing">{cast}</div>
        </>
      );
    case "help":
    case "sabotage":
      return (
        <Outdoors game={game} goal="hatch" sky={mood} class={classes(good && isMany && "bs-gathering")}>
          <div class="bs-wing">{good ? cast : <Art name="bunker/night/prowler" />}</div>
        </Outdoors>
      );
    case "search":
      return (
        <Outdoors
          game={game}
          goal={good ? "second-shelter" : "night/lost-trail"}
          class={good ? "bs-far" : "bs-astray"}
        >
          <div class="bs-seekers" style={{ left: `${good ? game.search.progress * 0.25 : 0}%` }}>
            <Art name="bunker/night/seekers" />
          </div>
        </Outdoors>
      );
    case "quiet":
      return <Outdoors game={game} goal="hatch" />;
    case "refuge":
      return (
        <Outdoors game={game} goal={refugeArt(game)} sky={mood} class={classes(isMany && "bs-gathering")}>
          <div class="bs-wing">{cast}</div>
        </Outdoors>
      );
  }
}

/** The event or the finding in its own setting. Trouble is beaten or grows; a find is had or fades. */
function Trouble({ beat, event: { icon, night_kind, good } }: Props) {
  const isFind = night_kind === "find";
  const isBeaten = good && !isFind;
  return (
    <div class={classes("cover", isBeaten && "bs-beaten", isFind && !good && "bs-missed")}>
      <Art name={night_kind ? `bunker/events/${night_kind}` : "bunker/finding"} class="cover" />
      {icon && <Icon name={icon} class="bs-subject bs-culprit" />}
      {isBeaten && <Art name="bunker/night/dazed" class="bs-stars" />}
      <Turn beat={beat} art={good ? "night/cheer" : "night/smoke"} />
    </div>
  );
}

interface OutdoorsProps {
  game: BunkerView;
  goal: string;
  sky?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

function Outdoors({ game, goal, sky, class: extra, children }: OutdoorsProps) {
  return (
    <div class={classes("cover", extra)}>
      <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover bs-horizon" />
      {sky}
      <div class="bs-ground">
        <Art name={`bunker/${goal}`} />
      </div>
      {children}
    </div>
  );
}
