/** The beats that move a round along. */
import { Icon, Player, Token, t, useRoom, useSound } from "../../../kit";
import { Mugshot, Stamp } from "../parts";
import { type BeatProps, Later, Scene } from "./Scene";

const FAN = [-2, -1, 0, 1, 2];

export function Dealt({ beat, event }: BeatProps<"dealt">) {
  useSound(beat, "deal");
  const cause = t(event.again ? "spy-dealt-again" : "spy-dealt");
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-round", { round: event.round })} at={0.4}>
      <div class="spy-fan" aria-hidden="true">
        {FAN.map((place) => (
          <div key={place} style={{ transform: `translateX(${place * 3.4}em) rotate(${place * 9}deg)` }}>
            {place === 2 && <Stamp>{t("spy-secret")}</Stamp>}
          </div>
        ))}
      </div>
    </Scene>
  );
}

export function TalkBegan({ beat, event }: BeatProps<"talk_began">) {
  return (
    <Scene
      beat={beat}
      cause={t("spy-talk-began")}
      effect={t("spy-clock-runs")}
      at={0.35}
      sound="clock_starts"
    >
      <Mugshot id={event.first_asker} caption={t("spy-first-question")} />
    </Scene>
  );
}

export function TimeUp({ beat }: BeatProps<"time_up">) {
  useSound(beat, "time_up");
  return (
    <Scene beat={beat} cause={t("spy-time-up")} effect={t("spy-phase-final")} at={0.4}>
      <Icon name="alarm-clock" class="spy-alarm" />
    </Scene>
  );
}

export function MovedOn({ beat, event }: BeatProps<"moved_on">) {
  const { name, names } = useRoom();
  const cause = t("spy-moved-on", { host: name(event.host) });
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-moved-on-stamp")} at={0.35} sound="page_turned" navy>
      <div class="spy-memo paper">
        <span class="spy-label">{t("spy-not-awaited")}</span>
        <p>
          {event.passed.map((id) => (
            <Token key={id} id={id} />
          ))}
        </p>
        <p>{names(event.passed, 3)}</p>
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
      <div class="spy-memo paper">
        <span class="spy-label">{t("spy-signed")}</span>
        <Player id={event.host} />
        <Later beat={beat} at={0.2}>
          {t("spy-without-turn", { count: event.without_turn })}
        </Later>
      </div>
    </Scene>
  );
}
