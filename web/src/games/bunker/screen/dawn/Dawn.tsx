import type { Beat, BunkerView, Dawned, Ending } from "../../../../generated/bunker";
import { Art, classes, Later, Stage, t, useNowAt, useStep, WayIn } from "../../../../kit";
import {
  boundOf,
  isForegone,
  labelOf,
  Points,
  refugeArt,
  type Share,
  SUNRISE,
  toldAt,
  toldShare,
  totalOf,
} from "../../parts";
import { Fit, usePage } from "../Fit";
import { Dial } from "../shelter/Dial";
import { type Moment, Narration, Sentences, Sound, spread } from "../staging";
import { FateCard } from "./FateCard";
import { Honours } from "./Honours";
import { Roll } from "./Roll";
import "./dawn.css";

const WEIGHTIEST = 5;
const LAST_REASON = SUNRISE * 0.8;
const LAST_SENTENCE = 0.8;

interface Props {
  game: BunkerView;
  ending: Ending;
  beat?: Beat;
}

export function Dawn({ game, ending, beat }: Props) {
  const event = beat?.event;
  const now = useNowAt(game.beats.map(toldAt));
  const isDark = beat !== undefined && event?.kind === "dawned" && now < toldAt(beat);
  const untold = game.beats.filter((each) => toldAt(each) > now).map((each) => each.event);
  const isTold = (id: string) => !untold.some((each) => each.kind === "fate" && each.player === id);
  const afterword = useAfterword(ending);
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
          <Sound beat={beat} name={ending.held ? "dawn_held" : "dawn_fallen"} at={toldShare(event)} />
          <Narration beat={beat} text={ending.text} at={toldShare(event)} />
        </>
      )}
      {isDark && beat && event?.kind === "dawned" ? (
        <Reckoning beat={beat} event={event} />
      ) : (
        <>
          <h1 class="bs-grade bs-slam">{t(`bunker-grade-${ending.grade}`)}</h1>
          {!beat && (
            <div class="bs-what-next">
              <p class="bs-hint">{t("bs-hint-dawn")}</p>
              <WayIn />
            </div>
          )}
          <Page game={game} ending={ending} beat={beat} afterword={afterword?.text} />
          {!beat && <Honours fates={ending.fates} />}
          <Roll
            fates={ending.fates}
            isTold={isTold}
            lit={event ? (event.kind === "fate" ? event.player : undefined) : afterword?.player}
          />
        </>
      )}
    </Stage>
  );
}

/** Once all is told, the second shelter's ending and the fates go round. */
function useAfterword({ refuge, fates }: Ending): { text: string; player?: string } | undefined {
  const stories = [
    ...(refuge ? [refuge] : []),
    ...Object.entries(fates).map(([player, { text }]) => ({ player, text })),
  ];
  return stories[usePage() % stories.length];
}

/** The rest can outweigh any line above it, so it says how many it stands for. */
function weightiest(reasons: readonly Share[]): Share[] {
  const ranked = reasons
    .filter(({ percent }) => percent)
    .sort((one, other) => Math.abs(other.percent) - Math.abs(one.percent));
  const rest = ranked.slice(WEIGHTIEST);
  if (rest.length <= 1) return ranked;
  const lump = { text: t("bs-other-reasons", { count: rest.length }), percent: totalOf(rest) };
  return [...ranked.slice(0, WEIGHTIEST), lump].filter(({ percent }) => percent);
}

function Reckoning({ beat, event: { odds } }: Moment<Dawned>) {
  const reasons = weightiest(odds.reasons);
  const shares = spread(reasons.length, 0, LAST_REASON);
  const read = useStep(beat, shares);
  const bound = boundOf(odds);
  const chance = Math.max(0, Math.min(100, odds.base + totalOf(reasons.slice(0, read))));
  return (
    <div class="bs-reckoning">
      <h1>{t("bs-reckoning")}</h1>
      <Dial value={chance} top={100} unit="%">
        {t(read < reasons.length ? "bs-still-counting" : "bs-chance-to-hold")}
      </Dial>
      <Fit largest={1.875}>
        <p class="bs-reason">
          <b class="bunker-points">{odds.base}%</b> {t("bunker-odds-base")}
        </p>
        {reasons.map((reason, index) => (
          <Later key={index} beat={beat} at={shares[index] ?? 0} class="bs-reason bs-spare">
            <Sound beat={beat} name={reason.percent > 0 ? "notch_up" : "notch_down"} at={shares[index]} />
            <Points amount={reason.percent} unit="%" /> {labelOf(reason)}
          </Later>
        ))}
        {bound && (
          <Later beat={beat} at={shares[shares.length - 1] ?? 0} class="bs-reason">
            {bound}
          </Later>
        )}
      </Fit>
    </div>
  );
}

type PageProps = Props & { afterword?: string };

function Page({ game, ending, beat, afterword }: PageProps) {
  const event = beat?.event;
  const isEnded = useStep(beat, [LAST_SENTENCE]) > 0;
  if (beat && event?.kind === "fate") return <FateCard key={beat.id} beat={beat} event={event} game={game} />;
  if (!beat || event?.kind !== "refuge") return <Summary ending={ending} beat={beat} afterword={afterword} />;
  return (
    <div key={beat.id} class="bs-page rising" role="status">
      <Sound beat={beat} name="admit" />
      <Narration beat={beat} text={event.text} />
      <Fit largest={1.875}>
        <h2>{t("bunker-refuge")}</h2>
        <Sentences beat={beat} text={event.text} until={LAST_SENTENCE} />
      </Fit>
      <Art
        name={`bunker/${refugeArt(game)}`}
        class={classes("bs-portrait bs-slam", isEnded && !ending.refuge?.lived.length && "bs-deserted")}
      />
    </div>
  );
}

function Summary({ ending, beat, afterword }: Omit<PageProps, "game">) {
  const { odds } = ending;
  return (
    <div class="bs-page rising">
      <Fit largest={1.875}>
        <h2>{isForegone(odds) ? t("bunker-nobody-left") : t("bs-odds-were", { percent: odds.chance })}</h2>
        {beat ? (
          <Sentences beat={beat} text={ending.text} from={toldShare(beat.event)} until={LAST_SENTENCE} />
        ) : (
          <p>{ending.text}</p>
        )}
        {!beat && (
          <p key={afterword} class="bs-afterword">
            {afterword}
          </p>
        )}
      </Fit>
    </div>
  );
}
