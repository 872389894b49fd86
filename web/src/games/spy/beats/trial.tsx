/** An accusation, and the three ways its vote can end. */
import type { Beat } from "../../../generated/spy";
import { Art, classes, Later, Player, Token, t, useSound } from "../../../kit";
import { Mugshot, Stamp } from "../parts";
import { type BeatProps, LEAD, Scene, TWIST, useIsPast } from "./Scene";

const FEW_BALLOTS = 4;
/** How long the ballots take to land, however many they are. */
const COUNTING_MS = 500;

export function Accused({ beat, event }: BeatProps<"accused">) {
  useSound(beat, "accusation", LEAD);
  return (
    <Scene beat={beat} cause={t("spy-accused")} effect={t("spy-to-the-vote")}>
      <Mugshot id={event.accuser} caption={t("spy-accuser")} />
      <Later beat={beat} at={LEAD} entrance="spy-pointing" class="spy-hand">
        <Art name="spy/hand" />
      </Later>
      <Later beat={beat} at={TWIST}>
        <Mugshot id={event.suspect} caption={t("spy-suspect")} />
      </Later>
    </Scene>
  );
}

interface BallotsProps {
  beat: Beat;
  inFavour: string[];
  /** Those whose votes sweep the rest off the table. */
  against?: string[];
}

function Ballots({ beat, inFavour, against }: BallotsProps) {
  const isSwept = useIsPast(beat, TWIST) && against;
  useSound(beat, "vote_for", LEAD);
  return (
    <Later beat={beat} at={LEAD} entrance="spy-counting" class="spy-count">
      <ul
        class={classes(
          "spy-slips",
          inFavour.length <= FEW_BALLOTS && "spy-slips-few",
          isSwept && "spy-swept",
        )}
      >
        {inFavour.map((id, index) => (
          <li key={id} style={{ animationDelay: `${(index / inFavour.length) * COUNTING_MS}ms` }}>
            <Token id={id} />
            <b>{t("spy-vote-in_favour")}</b>
          </li>
        ))}
      </ul>
      {isSwept && (
        <div class="spy-memo spy-veto paper">
          <Stamp navy>{t("spy-vote-against")}</Stamp>
          {against.map((id) => (
            <Player key={id} id={id} upright={against.length === 1} />
          ))}
        </div>
      )}
    </Later>
  );
}

export function Acquitted({ beat, event }: BeatProps<"acquitted">) {
  useSound(beat, "vote_against", TWIST);
  return (
    <Scene beat={beat} cause={t("spy-counting")} effect={t("spy-acquitted")} sound="acquitted" navy>
      <Mugshot id={event.suspect} caption={t(useIsPast(beat, TWIST) ? "spy-at-large" : "spy-suspect")} />
      <Ballots beat={beat} inFavour={event.in_favour} against={event.against} />
    </Scene>
  );
}

export function Convicted({ beat, event }: BeatProps<"convicted">) {
  useSound(beat, "convicted", TWIST);
  const isJailed = useIsPast(beat, TWIST);
  return (
    <Scene beat={beat} cause={t("spy-counting")} effect={t("spy-arrested")}>
      <Mugshot id={event.suspect} caption={t(isJailed ? "spy-prisoner" : "spy-suspect")} jailed={isJailed} />
      <Ballots beat={beat} inFavour={event.in_favour} />
    </Scene>
  );
}

export function Withdrawn({ beat, event }: BeatProps<"withdrawn">) {
  useSound(beat, "withdrawn", LEAD);
  return (
    <Scene beat={beat} cause={t("spy-too-few-voters")} effect={t("spy-withdrawn")} navy>
      <Mugshot id={event.accuser} caption={t(useIsPast(beat, TWIST) ? "spy-refunded" : "spy-accuser")} />
      <div class={classes("spy-hand", useIsPast(beat, LEAD) && "spy-hand-lowered")}>
        <Art name="spy/hand" />
      </div>
      <Mugshot id={event.suspect} caption={t(useIsPast(beat, TWIST) ? "spy-at-large" : "spy-suspect")} />
    </Scene>
  );
}
