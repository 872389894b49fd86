import type { Beat, BunkerView, CouncilDecided, CouncilView } from "../../../../generated/bunker";
import { classes, Icon, Stage, t, useStep } from "../../../../kit";
import { DUTIES, GAUGES, iconOf, NIGHTS, nameOf, OUTCOME, TOP_LEVEL } from "../../parts";
import { Fit } from "../Fit";
import { Foot, Head, Lamps } from "../Frame";
import { Consequence } from "../night/Consequence";
import { Move } from "../night/Move";
import type { Moment } from "../staging";
import { Council } from "./Council";
import { Dial } from "./Dial";
import { Duties } from "./Duties";
import { Night } from "./Night";
import { Results, Turns } from "./Queue";
import { offDuty, Room } from "./Room";
import { Landscape, Surface } from "./Surface";
import "./cutaway.css";

interface Props {
  game: BunkerView;
  beat?: Beat;
}

export function Cutaway({ game, beat }: Props) {
  const event = beat?.event;
  const phase = phaseOf(game, beat);
  const decision = beat && decisionAt(game, beat);
  const council = beat ? decision?.event.council : game.council;
  const isReport = phase === "night" && (event?.kind === "acted" || event?.kind === "upshot");
  return (
    <Stage behind={<Landscape catastrophe={game.catastrophe.id} />} class="bs bs-cutaway">
      <Head title={t(`bunker-phase-${phase}`, { night: game.night })} hint={hintOf(game, beat)}>
        {game.night > 0 && <Lamps lit={game.night} of={NIGHTS} />}
      </Head>
      <Surface game={game} away={event?.kind === "upshot" ? event.players : council?.helpers} />
      {beat && event?.kind === "acted" ? (
        <div class="bs-hull">
          <Move key={beat.id} game={game} beat={beat} event={event} />
        </div>
      ) : (
        <Hull game={game} beat={beat} council={council} decision={decision} />
      )}
      <Foot awaited={game.awaited}>
        {beat
          ? isReport && <Results game={game} beat={beat} />
          : game.tonight && <Turns night={game.tonight} />}
      </Foot>
    </Stage>
  );
}

interface HullProps extends Props {
  council?: CouncilView | null;
  decision?: Moment<CouncilDecided>;
}

function Hull({ game, beat, council, decision }: HullProps) {
  const event = beat?.event;
  const told = useStep(beat, [OUTCOME]) > 0 ? event : undefined;
  const changes = told && "changes" in told ? told.changes : {};
  const isStruck = told?.kind === "upshot" && Object.values(told.damage).some((by) => by > 0);
  const isDuties = !beat && game.phase === "duties";
  return (
    <div
      class={classes(
        "bs-hull",
        council && "bs-hull-council",
        isDuties && "bs-hull-duties",
        isStruck && "bs-shake",
      )}
    >
      {!council && (
        <ul class="bs-rooms">
          {DUTIES.map((duty) => (
            <Room key={duty} game={game} duty={duty} event={event} />
          ))}
        </ul>
      )}
      <div class="bs-dials">
        {GAUGES.map((gauge) => (
          <Dial key={gauge} value={game.gauges[gauge] ?? 0} top={TOP_LEVEL} change={changes[gauge]}>
            <Icon name={iconOf(gauge)} /> {nameOf(gauge)}
          </Dial>
        ))}
      </div>
      {council ? (
        <Council key={council.question} game={game} council={council} decision={decision} />
      ) : (
        <Deck game={game} beat={beat} />
      )}
    </div>
  );
}

/** The council's decision that is playing, or that the host has just hurried on. */
function decisionAt(game: BunkerView, playing: Beat): Moment<CouncilDecided> | undefined {
  const beat = game.beats.find(({ id, event }) => id >= playing.id && event.kind !== "passed");
  return beat?.event.kind === "decided" ? { beat, event: beat.event } : undefined;
}

function phaseOf(game: BunkerView, beat?: Beat) {
  if (!beat) return game.phase;
  const { event } = beat;
  if (decisionAt(game, beat) || (event.kind === "upshot" && event.topic === "neglect")) return "council";
  return game.night ? "night" : "duties";
}

function hintOf(game: BunkerView, beat?: Beat): string | undefined {
  if (!beat) {
    if (game.council?.helpers.length) return t("bs-hint-payment");
    if (game.phase === "duties" && offDuty(game).length) return t("bs-hint-off-duty");
    if (game.tonight?.turn === null) return t(game.inside.length ? "bs-hint-exiles" : "bs-hint-deserted");
    return t(`bs-hint-${game.phase}`);
  }
  const { event } = beat;
  if (event.kind === "passed") return decisionAt(game, beat) && t("bs-moved-on");
  if (event.kind === "decided") return t("bs-hint-decided");
  return t(event.kind === "upshot" && event.topic === "neglect" ? "bs-hint-neglect" : "bs-hint-report");
}

function Deck({ game, beat }: Props) {
  if (beat?.event.kind === "upshot")
    return <Consequence key={beat.id} game={game} beat={beat} event={beat.event} />;
  if (beat) return <Plaque icon="fast-forward-button" title={t("bs-moved-on")} text={beat.event.text} />;
  if (!game.inside.length)
    return <Plaque icon="ghost" title={t("bunker-silence")} text={t("bunker-deserted")} />;
  return game.tonight ? <Night night={game.tonight} /> : <Duties game={game} />;
}

function Plaque({ icon, title, text }: { icon: string; title: string; text: string }) {
  return (
    <div class="bs-deck bs-plaque" role="status">
      <span class="bs-seal">
        <Icon name={icon} />
      </span>
      <Fit largest={1.75}>
        <h2>{title}</h2>
        <p>{text}</p>
      </Fit>
    </div>
  );
}
