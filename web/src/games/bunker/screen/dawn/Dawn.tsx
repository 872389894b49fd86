import type { Beat, BunkerView, Dawned, Ending } from "../../../../generated/bunker";
import { Art, classes, Later, Stage, t, useNowAt, useStep } from "../../../../kit";
import { Points, SUNRISE } from "../../parts";
import { Fit, usePage } from "../Fit";
import { Dial } from "../shelter/Dial";
import { type Moment, Narration, Sound } from "../staging";
import { FateCard } from "./FateCard";
import { Roll } from "./Roll";
import "./dawn.css";

const WEIGHTIEST = 6;

interface Props {
  game: BunkerView;
  ending: Ending;
  beat?: Beat;
}

export function Dawn({ game, ending, beat }: Props) {
  const event = beat?.event;
  const sunriseAt =
    beat && event?.kind === "dawned" ? beat.starts_at + (beat.ends_at - beat.starts_at) * SUNRISE : 0;
  const isDark = useNowAt([sunriseAt]) < sunriseAt;
  const untold = game.beats.filter((each) => beat && each.id >= beat.id).map((each) => each.event);
  const isTold = (id: string) => !untold.some((each) => each.kind === "fate" && each.player === id);
  return (
    <Stage
      backdrop={`bunker/dawn-${ending.held ? "held" : "fallen"}`}
      behind={
        <div class={classes("cover bs-before-dawn", !isDark && "bs-risen")}>
          <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover" />
        </div>
      }
      class="bs bs-dawn"
    >
      {beat && event?.kind === "dawned" && (
        <>
          <Sound beat={beat} name={ending.held ? "dawn_held" : "dawn_fallen"} at={SUNRISE} />
          <Narration beat={beat} text={ending.text} at={SUNRISE} />
        </>
      )}
      {isDark && beat && event?.kind === "dawned" ? (
        <Reckoning beat={beat} event={event} />
      ) : (
        <>
          <h1 class="bs-grade bs-slam">{t(`bunker-grade-${ending.grade}`)}</h1>
          <Page game={game} ending={ending} beat={beat} />
          <Roll fates={ending.fates} isTold={isTold} />
        </>
      )}
    </Stage>
  );
}

function Reckoning({ beat, event: { odds } }: Moment<Dawned>) {
  const reasons = [...odds.reasons]
    .sort((one, other) => Math.abs(other.percent) - Math.abs(one.percent))
    .slice(0, WEIGHTIEST);
  const shareOf = (index: number) => (index * SUNRISE) / (WEIGHTIEST * 2);
  const isRead = useStep(beat, [shareOf(1)]) > 0;
  return (
    <div class="bs-reckoning">
      <h1>{t("bs-reckoning")}</h1>
      <Dial value={isRead ? odds.chance : 0} top={100} unit="%">
        {t("bs-chance-to-hold")}
      </Dial>
      <Fit largest={1.875}>
        {reasons.map(({ text, percent }, index) => (
          <Later key={index} beat={beat} at={shareOf(index)} class="bs-reason bs-spare">
            <Sound beat={beat} name="tally_vote" at={shareOf(index)} />
            <Points amount={percent} unit="%" /> {text}
          </Later>
        ))}
      </Fit>
    </div>
  );
}

function Page({ ending, beat }: Props) {
  const event = beat?.event;
  if (beat && event?.kind === "fate") return <FateCard key={beat.id} beat={beat} event={event} />;
  if (!beat || event?.kind !== "refuge") return <Summary ending={ending} isFinal={!beat} />;
  return (
    <div key={beat.id} class="bs-page rising" role="status">
      <Sound beat={beat} name="admit" />
      <Narration beat={beat} text={event.text} />
      <Fit largest={1.875}>
        <h2>{t("bunker-refuge")}</h2>
        <p>{event.text}</p>
      </Fit>
      <Art name="bunker/second-shelter" class="bs-portrait" />
    </div>
  );
}

/** The ending. Once all is told, the second shelter's and the fates go round under it. */
function Summary({ ending, isFinal }: { ending: Ending; isFinal: boolean }) {
  const stories = [...(ending.refuge ? [ending.refuge] : []), ...Object.values(ending.fates)];
  const story = stories[usePage() % stories.length]?.text;
  return (
    <div class="bs-page rising">
      <Fit largest={1.875}>
        <h2>
          {t("bunker-phase-dawn")} <span>{t("bs-chance-was", { percent: ending.odds.chance })}</span>
        </h2>
        <p>{ending.text}</p>
        {isFinal && (
          <p key={story} class="bs-afterword">
            {story}
          </p>
        )}
      </Fit>
    </div>
  );
}
