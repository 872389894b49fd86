/** The beats that move a round along. */
import { Art, Later, Player, Token, t, useRoom, useSound } from "../../../kit";
import { Mugshot, Stopwatch } from "../parts";
import { type BeatProps, Scene } from "./Scene";

/** How far apart two envelopes lie, and the outermost ones at most, in degrees. */
const [FAN_STEP, FAN_SPREAD] = [13, 50];
const NAMED = 3;

export function Dealt({ game, beat, event }: BeatProps<"dealt">) {
  useSound(beat, "deal");
  const gaps = game.order.length - 1;
  const step = Math.min(FAN_STEP, FAN_SPREAD / gaps);
  const cause = t(event.again ? "spy-dealt-again" : "spy-dealt");
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-round", { round: event.round })} at={0.4}>
      <div class="spy-fan" aria-hidden="true">
        {game.order.map((id, index) => (
          <div key={id} style={{ transform: `rotate(${(index - gaps / 2) * step}deg)` }}>
            <Art name="spy/envelope" />
            <Token id={id} />
          </div>
        ))}
      </div>
    </Scene>
  );
}

export function TalkBegan({ game, beat, event }: BeatProps<"talk_began">) {
  return (
    <Scene
      beat={beat}
      cause={t("spy-talk-began")}
      effect={t("spy-clock-runs")}
      at={0.45}
      sound="clock_starts"
    >
      <Mugshot id={event.first_asker} caption={t("spy-first-question")} />
      <Later beat={beat} at={0.2}>
        <Stopwatch clock={game.clock} length={game.round_length} />
      </Later>
    </Scene>
  );
}

export function TimeUp({ game, beat }: BeatProps<"time_up">) {
  useSound(beat, "time_up");
  return (
    <Scene beat={beat} cause={t("spy-time-up")} effect={t("spy-phase-final")} at={0.4}>
      <div class="spy-ringing">
        <Stopwatch clock={{ left: 0 }} length={game.round_length} />
      </div>
    </Scene>
  );
}

export function MovedOn({ beat, event }: BeatProps<"moved_on">) {
  const { name } = useRoom();
  const Each = event.passed.length > NAMED ? Token : Player;
  const cause = t("spy-moved-on", { host: name(event.host) });
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-moved-on-stamp")} at={0.35} sound="page_turned" navy>
      <Art name="spy/telephone" class="spy-prop spy-ringing" />
      <div class="spy-memo paper">
        <span class="spy-label">{t("spy-not-awaited")}</span>
        <p>
          {event.passed.map((id) => (
            <Each key={id} id={id} />
          ))}
        </p>
      </div>
    </Scene>
  );
}

export function SearchEnded({ beat, event }: BeatProps<"search_ended">) {
  return (
    <Scene
      beat={beat}
      cause={t("spy-search-ended")}
      effect={t("spy-nobody-caught")}
      at={0.55}
      sound="file_closed"
    >
      <Later beat={beat} at={0.25}>
        <Mugshot caption={t("spy-at-large")} spy />
      </Later>
      <div class="spy-memo paper">
        <span class="spy-label">{t("spy-signed")}</span>
        <Player id={event.host} />
        <p>{t("spy-without-turn", { count: event.without_turn })}</p>
      </div>
    </Scene>
  );
}
