import type { BunkerView, Upshot } from "../../../../generated/bunker";
import { classes, Later, useStep } from "../../../../kit";
import type { SoundName } from "../../../../sound";
import { Effects, isDesertedNight, OUTCOME, topicOf } from "../../parts";
import { Fit } from "../Fit";
import { type Moment, Sound } from "../staging";
import { Story, turnOf, Verdict } from "./Story";
import { Vignette } from "./Vignette";
import "./consequence.css";

/** What the shelter either copes with or does not. */
const TESTED: readonly Upshot["topic"][] = ["event", "task", "duty"];

function soundOf({ topic, good, damage, hurt, changes }: Upshot): SoundName | undefined {
  if (topic === "quiet") return undefined;
  if (topic === "refuge") return "admit";
  if (Object.values(damage).some((by) => by > 0)) return "damage";
  if (hurt.length) return "wound";
  if (!TESTED.includes(topic)) return good ? "success" : "failure";
  const levels = Object.values(changes);
  return levels.length === 0 ? undefined : levels.some((by) => by < 0) ? "notch_down" : "notch_up";
}

/** One consequence of a night, told under the rooms and beside the dials that it moves. */
export function Consequence({ game, beat, event }: Moment<Upshot> & { game: BunkerView }) {
  const { topic, good } = event;
  const isTurned = useStep(beat, [turnOf(beat)]) > 0;
  const act = isTurned ? (good ? "won" : "lost") : "trying";
  const sound = soundOf(event);
  return (
    <div class="bs-deck bs-consequence" role="status">
      {sound && <Sound beat={beat} name={sound} at={OUTCOME} />}
      <div class="bs-window">
        <div class={classes("bs-set", `bs-set-${act}`)}>
          <Vignette game={game} beat={beat} event={event} />
        </div>
      </div>
      <Fit largest={1.625}>
        <header>
          <h2>{topicOf(event)}</h2>
          {!isDesertedNight(event) && (TESTED.includes(topic) || (topic === "search" && !good)) && (
            <Verdict beat={beat} success={good} />
          )}
        </header>
        <Story beat={beat} text={event.text} />
        <Later beat={beat} at={OUTCOME} entrance="bs-slam" class="bs-effect">
          <Effects of={event.changes} />
        </Later>
      </Fit>
    </div>
  );
}
