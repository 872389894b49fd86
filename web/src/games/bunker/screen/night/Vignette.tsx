import type { BunkerView, Upshot } from "../../../../generated/bunker";
import { Art, classes, Icon } from "../../../../kit";
import { Group } from "../People";
import type { Moment } from "../staging";
import { Turn } from "./Story";
import "./vignette.css";

const FEW = 2;

type Props = Moment<Upshot> & { game: BunkerView };

/** The picture of a consequence. */
export function Vignette(props: Props) {
  const { game, beat, event } = props;
  const { topic, good, room } = event;
  const mood = <Turn beat={beat} art={good ? "night/cheer" : "night/smoke"} />;
  const cast = (
    <Group
      ids={event.players}
      harmOf={(id) => (game.wounded.includes(id) ? "wound" : undefined)}
      few={FEW}
      class={classes("bs-cast", event.players.length > FEW && "bs-many")}
    />
  );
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
          <div class="bs-wing">{cast}</div>
          <Art name={`bunker/night/work/${room}`} class="bs-work" />
        </>
      );
    case "help":
    case "sabotage":
      return (
        <>
          <Outdoors game={game} goal="bunker/hatch" />
          {mood}
          <div class="bs-wing">{good ? cast : <Art name="bunker/night/prowler" />}</div>
        </>
      );
    case "search":
      return (
        <>
          <Outdoors game={game} goal="bunker/second-shelter" isFar />
          <div class="bs-seekers" style={{ left: `${game.search.progress * 0.4}%` }}>
            <Art name="bunker/night/seekers" />
          </div>
        </>
      );
    case "refuge":
      return (
        <>
          <Outdoors game={game} goal="bunker/second-shelter" />
          {mood}
          <div class="bs-wing">{cast}</div>
        </>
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

function Outdoors({ game, goal, isFar }: { game: BunkerView; goal: string; isFar?: boolean }) {
  return (
    <>
      <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover bs-horizon" />
      <Art name={goal} class={classes("bs-goal", isFar && "bs-far")} />
    </>
  );
}
