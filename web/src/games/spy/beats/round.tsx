/** The beats that move a round along. */
import { Art, Later, Player, Token, t, useRoom, useSound } from "../../../kit";
import { Mugshot, Stopwatch } from "../parts";
import { type BeatProps, LEAD, Scene, TWIST, useIsPast } from "./Scene";

/** How far apart two envelopes lie, and the outermost ones at most, in degrees. */
const [FAN_STEP, FAN_SPREAD] = [13, 50];
const STACK_STEP = 0.4;
const NAMED = 3;

/** A stack of envelopes is fanned out, and then addressed. A phone draws its owner's from the middle. */
export function Dealt({ game, beat, event }: BeatProps<"dealt">) {
  const { myId } = useRoom();
  useSound(beat, "deal", LEAD);
  const gaps = game.order.length - 1;
  const step = useIsPast(beat, LEAD) ? Math.min(FAN_STEP, FAN_SPREAD / gaps) : STACK_STEP;
  const isAddressed = useIsPast(beat, TWIST);
  const fan = game.order.filter((id) => id !== myId);
  if (myId && game.order.includes(myId)) fan.splice(Math.floor(gaps / 2), 0, myId);
  const cause = t(event.again ? "spy-dealt-again" : "spy-dealt");
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-round", { round: event.round })}>
      <div class="spy-fan" aria-hidden="true">
        {fan.map((id, index) => {
          const drawn = isAddressed && id === myId ? 30 : 0;
          return (
            <div
              key={id}
              style={{ transform: `rotate(${(index - gaps / 2) * step}deg) translateY(-${drawn}%)` }}
            >
              <Art name="spy/envelope" />
              {isAddressed && <Token id={id} />}
            </div>
          );
        })}
      </div>
    </Scene>
  );
}

export function TalkBegan({ game, beat, event }: BeatProps<"talk_began">) {
  return (
    <Scene beat={beat} cause={t("spy-talk-began")} effect={t("spy-clock-runs")} sound="clock_starts">
      <Mugshot id={event.first_asker} caption={t("spy-first-question")}>
        {useIsPast(beat, LEAD) && <Art name="spy/question" class="spy-question" />}
      </Mugshot>
      <Later beat={beat} at={TWIST}>
        <Stopwatch clock={game.clock} length={game.round_length} />
      </Later>
    </Scene>
  );
}

export function TimeUp({ game, beat }: BeatProps<"time_up">) {
  useSound(beat, "time_up");
  return (
    <Scene beat={beat} cause={t("spy-time-up")} effect={t("spy-phase-final")}>
      <div class="spy-ringing">
        <Stopwatch clock={{ left: 0 }} length={game.round_length} cracked={useIsPast(beat, LEAD)} />
      </div>
      <Later beat={beat} at={TWIST}>
        <Mugshot caption={t("spy-among-us")} spy />
      </Later>
    </Scene>
  );
}

export function MovedOn({ beat, event }: BeatProps<"moved_on">) {
  const { name } = useRoom();
  // The host is named in the title, and is listed only when nobody else was late.
  const passed = event.passed.filter((id) => id !== event.host || event.passed.length === 1);
  const Each = passed.length > NAMED ? Token : Player;
  const cause = t("spy-moved-on", { host: name(event.host) });
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-moved-on-stamp")} sound="page_turned" navy>
      <Art name="spy/telephone" class="spy-prop spy-ringing" />
      <Later beat={beat} at={LEAD}>
        <div class="spy-memo paper">
          <span class="spy-label">{t("spy-not-awaited")}</span>
          <p>
            {passed.map((id) => (
              <Each key={id} id={id} />
            ))}
          </p>
          <Later beat={beat} at={TWIST} class="spy-postscript">
            {t("spy-still-in")}
          </Later>
        </div>
      </Later>
    </Scene>
  );
}

export function SearchEnded({ beat, event }: BeatProps<"search_ended">) {
  return (
    <Scene beat={beat} cause={t("spy-search-ended")} effect={t("spy-nobody-caught")} sound="file_closed">
      <div class="spy-memo paper">
        <span class="spy-label">{t("spy-signed")}</span>
        <Player id={event.host} />
        <p>{t("spy-without-turn", { count: event.without_turn })}</p>
        <Later beat={beat} at={LEAD} entrance="spy-signing" class="spy-signature">
          <Art name="spy/signature" />
        </Later>
      </div>
      <Later beat={beat} at={TWIST}>
        <Mugshot caption={t("spy-at-large")} spy />
      </Later>
    </Scene>
  );
}
