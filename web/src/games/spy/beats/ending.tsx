/** How a round ends, and how a match does. */
import type { Candidate } from "../../../generated/spy";
import { classes, Later, t, useSound, useStep } from "../../../kit";
import { IndexCard, Mugshot, Podium, placeOf } from "../parts";
import { type BeatProps, LEAD, Scene, TWIST, useIsPast } from "./Scene";

/** The drum roll ends on its hit as the secret appears. */
const DRUM_ROLL = LEAD - 0.125;

/** Without a place, it is blacked out. */
function Exhibit({ caption, place, mark }: { caption: string; place?: Candidate; mark?: string | false }) {
  return (
    <div class={classes("spy-exhibit", mark)}>
      <span class="spy-label">{caption}</span>
      {place ? (
        <IndexCard place={place} />
      ) : (
        <span class="spy-index-card">
          <b class="spy-unknown">?</b>
          <span class="spy-redacted" />
        </span>
      )}
    </div>
  );
}

export function Guessed({ game, beat, event }: BeatProps<"guessed">) {
  useSound(beat, "guess", LEAD);
  return (
    <Scene beat={beat} cause={t("spy-guessed")} effect={t("spy-checking")} navy>
      <Mugshot id={useIsPast(beat, LEAD) ? event.spy : undefined} caption={t("spy-spy")} spy />
      <Later beat={beat} at={TWIST}>
        <Exhibit caption={t("spy-guess")} place={placeOf(game, event.location)} />
      </Later>
    </Scene>
  );
}

/** A spy who has guessed is known already, and it is the guess that is in doubt. */
export function Unmasked(props: BeatProps<"unmasked">) {
  const { game, beat, event } = props;
  useSound(beat, "unmasked", DRUM_ROLL);
  const guess = placeOf(game, game.result?.guess ?? null);
  const prisoner = game.result?.suspect;
  const spyWins = event.winner === "spy";
  return (
    <Scene
      beat={beat}
      cause={t(guess ? "spy-comparing" : "spy-unmasked")}
      effect={t(`spy-ending-${event.ending}`, { spies: event.spies.length })}
      sound={spyWins ? "spy_wins" : "civilians_win"}
      navy={!spyWins}
    >
      {guess && <GuessAndTruth {...props} guess={guess} />}
      {prisoner && <Arrest {...props} prisoner={prisoner} />}
      {event.ending === "escaped" && <Escape {...props} />}
    </Scene>
  );
}

function GuessAndTruth({ game, beat, event, guess }: BeatProps<"unmasked"> & { guess: Candidate }) {
  const mark = useIsPast(beat, TWIST) && (event.winner === "spy" ? "spy-ringed" : "spy-struck");
  const truth = useIsPast(beat, LEAD) ? placeOf(game, event.location) : undefined;
  return (
    <>
      <Exhibit caption={t("spy-guess")} place={guess} mark={mark} />
      <Exhibit key={truth?.id} caption={t("spy-location")} place={truth} mark={truth && "spy-turned"} />
    </>
  );
}

function TrueLocation({ game, beat, event }: BeatProps<"unmasked">) {
  return (
    <Later beat={beat} at={TWIST}>
      <Exhibit caption={t("spy-location")} place={placeOf(game, event.location)} />
    </Later>
  );
}

function Escape(props: BeatProps<"unmasked">) {
  const isNamed = useIsPast(props.beat, LEAD);
  return (
    <>
      {props.event.spies.map((id) => (
        <Mugshot key={id} id={isNamed ? id : undefined} caption={t("spy-spy")} spy />
      ))}
      <TrueLocation {...props} />
    </>
  );
}

/** Guilty or not, the prisoner opens it alone, and ends in the middle, over the stamp. */
function Arrest({ prisoner, ...props }: BeatProps<"unmasked"> & { prisoner: string }) {
  const { spies } = props.event;
  const isNamed = useIsPast(props.beat, LEAD);
  const isSpy = isNamed && spies.includes(prisoner);
  const [first, second] = spies
    .filter((id) => isNamed && id !== prisoner)
    .map((id) => <Mugshot key={id} id={id} caption={t("spy-spy-at-large")} spy />);
  const caption = t(isSpy ? "spy-spy" : isNamed ? "spy-civilian" : "spy-prisoner");
  return (
    <>
      {first}
      <Mugshot key={prisoner} id={prisoner} caption={caption} spy={isSpy} jailed />
      {second ?? <TrueLocation {...props} />}
    </>
  );
}

export function MatchOver({ game, beat }: BeatProps<"match_over">) {
  useSound(beat, "podium");
  return (
    <Scene beat={beat} cause={t("spy-match-over")} effect={t("spy-phase-over")}>
      <Podium game={game} risen={useStep(beat, [0.12, 0.26, TWIST])} />
    </Scene>
  );
}
