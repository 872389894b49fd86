/** An accusation, and the three ways its vote can end. */
import { Art, Later, Player, t, useSound } from "../../../kit";
import { Mugshot, Stamp } from "../parts";
import { type BeatProps, Scene } from "./Scene";

export function Accused({ beat, event }: BeatProps<"accused">) {
  useSound(beat, "accusation", 0.1);
  return (
    <Scene beat={beat} cause={t("spy-accused")} effect={t("spy-to-the-vote")} at={0.55}>
      <Mugshot id={event.accuser} caption={t("spy-accuser")} />
      <Art name="spy/hand" class="spy-hand" />
      <Later beat={beat} at={0.25}>
        <Mugshot id={event.suspect} caption={t("spy-suspect")} />
      </Later>
    </Scene>
  );
}

export function Acquitted({ beat, event }: BeatProps<"acquitted">) {
  useSound(beat, "vote_against");
  const cause = t("spy-tally", { yes: event.in_favour.length, no: event.against.length });
  return (
    <Scene beat={beat} cause={cause} effect={t("spy-acquitted")} at={0.45} sound="acquitted" navy>
      <Mugshot id={event.suspect} caption={t("spy-suspect")} />
      <Later beat={beat} at={0.15}>
        <div class="spy-memo paper">
          <Stamp navy>{t("spy-vote-against")}</Stamp>
          {event.against.map((id) => (
            <Player key={id} id={id} upright={event.against.length === 1} />
          ))}
        </div>
      </Later>
    </Scene>
  );
}

export function Convicted({ beat, event }: BeatProps<"convicted">) {
  useSound(beat, "vote_for");
  return (
    <Scene beat={beat} cause={t("spy-convicted")} effect={t("spy-arrested")} at={0.45} sound="convicted">
      <div class="spy-cell">
        <Mugshot id={event.suspect} caption={t("spy-suspect")} />
        <Later beat={beat} at={0.3} entrance="spy-falling">
          <div class="spy-bars" />
        </Later>
      </div>
    </Scene>
  );
}

export function Withdrawn({ beat, event }: BeatProps<"withdrawn">) {
  return (
    <Scene
      beat={beat}
      cause={t("spy-too-few-voters")}
      effect={t("spy-withdrawn")}
      at={0.4}
      sound="withdrawn"
      navy
    >
      <Mugshot id={event.accuser} caption={t("spy-refunded")} />
      <Mugshot id={event.suspect} caption={t("spy-suspect")} />
    </Scene>
  );
}
