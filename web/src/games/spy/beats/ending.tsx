/** How a round ends, and how a match does. */
import type { Candidate } from "../../../generated/spy";
import { Later, t, useSound, useStep } from "../../../kit";
import { IndexCard, Mugshot, Podium, placeOf } from "../parts";
import { type BeatProps, Scene } from "./Scene";

function Exhibit({ caption, place }: { caption: string; place: Candidate | undefined }) {
  if (!place) return null;
  return (
    <div class="spy-exhibit">
      <span class="spy-label">{caption}</span>
      <IndexCard place={place} />
    </div>
  );
}

export function Guessed({ game, beat, event }: BeatProps<"guessed">) {
  useSound(beat, "guess", 0.15);
  return (
    <Scene beat={beat} cause={t("spy-guessed")} effect={t("spy-checking")} at={0.7} navy>
      <Mugshot id={event.spy} caption={t("spy-spy")} spy />
      <Later beat={beat} at={0.36}>
        <Exhibit caption={t("spy-guess")} place={placeOf(game, event.location)} />
      </Later>
    </Scene>
  );
}

export function Unmasked({ game, beat, event }: BeatProps<"unmasked">) {
  // The drum roll ends on its hit as the name appears.
  useSound(beat, "unmasked", 0.1);
  const isNamed = useStep(beat, [0.225]) > 0;
  const spies = event.spies.length;
  const spyWins = event.winner === "spy";
  return (
    <Scene
      beat={beat}
      cause={t("spy-unmasked")}
      effect={t(`spy-ending-${event.ending}`, { spies })}
      at={0.66}
      sound={spyWins ? "spy_wins" : "civilians_win"}
      navy={!spyWins}
    >
      {event.spies.map((id) => (
        <Mugshot key={id} id={isNamed ? id : undefined} caption={t("spy-spy")} spy />
      ))}
      <Later beat={beat} at={0.42}>
        <Exhibit caption={t("spy-location")} place={placeOf(game, event.location)} />
      </Later>
    </Scene>
  );
}

export function MatchOver({ game, beat }: BeatProps<"match_over">) {
  useSound(beat, "podium");
  return (
    <Scene beat={beat} cause={t("spy-match-over")} effect={t("spy-phase-over")} at={0.7}>
      <Podium game={game} risen={useStep(beat, [0.12, 0.26, 0.48])} />
    </Scene>
  );
}
