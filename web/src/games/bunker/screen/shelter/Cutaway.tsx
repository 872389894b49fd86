import type { Beat, BunkerView } from "../../../../generated/bunker";
import { classes, Icon, Stage, Token, t, useRoom } from "../../../../kit";
import { DUTIES, GAUGES, iconOf, NIGHTS, nameOf, TOP_LEVEL } from "../../parts";
import { Foot, Head, Lamps } from "../Frame";
import { Council } from "./Council";
import { Dial } from "./Dial";
import { Duties } from "./Duties";
import { Night } from "./Night";
import { Room } from "./Room";
import { Landscape, Surface } from "./Surface";
import { Telling } from "./Telling";
import "./cutaway.css";

export function Cutaway({ game, beat }: { game: BunkerView; beat?: Beat }) {
  const event = beat?.event;
  const phase = phaseOf(game, beat);
  const isReport = event?.kind === "acted" || event?.kind === "upshot";
  const isPayment = !beat && game.council?.helpers.length;
  const hint = isReport ? "report" : isPayment ? "payment" : game.tonight?.turn === null ? "exiles" : phase;
  return (
    <Stage behind={<Landscape catastrophe={game.catastrophe.id} />} class="bs bs-cutaway">
      <Head title={t(`bunker-phase-${phase}`, { night: game.night })} hint={t(`bs-hint-${hint}`)}>
        {game.night > 0 && <Lamps lit={game.night} of={NIGHTS} />}
      </Head>
      <Surface game={game} />
      <div class={classes("bs-hull", !beat && phase === "duties" && "bs-hull-duties")}>
        <ul class="bs-rooms">
          {DUTIES.map((duty) => (
            <Room key={duty} game={game} duty={duty} event={event} />
          ))}
        </ul>
        <div class="bs-dials">
          {GAUGES.map((gauge) => (
            <Dial key={gauge} value={game.gauges[gauge] ?? 0} top={TOP_LEVEL}>
              <Icon name={iconOf(gauge)} /> {nameOf(gauge)}
            </Dial>
          ))}
        </div>
        <Deck game={game} beat={beat} />
      </div>
      <Foot awaited={game.awaited}>{!beat && <Queue game={game} />}</Foot>
    </Stage>
  );
}

function phaseOf({ phase, night }: BunkerView, beat?: Beat) {
  const event = beat?.event;
  if (!event) return phase;
  if (event.kind === "decided" || (event.kind === "upshot" && event.topic === "neglect")) return "council";
  return night ? "night" : "duties";
}

function Deck({ game, beat }: { game: BunkerView; beat?: Beat }) {
  if (beat) return <Telling key={beat.id} beat={beat} />;
  if (game.tonight) return <Night night={game.tonight} />;
  return game.council ? <Council council={game.council} /> : <Duties game={game} />;
}

/** The night's order of moves, with each choice as it is made. */
function Queue({ game: { tonight } }: { game: BunkerView }) {
  const { name } = useRoom();
  if (!tonight?.turn) return null;
  return (
    <ol class="bs-queue" aria-label={t("bs-order")}>
      {tonight.order.map((id) => {
        const choice = tonight.choices[id];
        return (
          <li key={id} class={classes(id === tonight.turn && "bs-queue-turn")}>
            <span class="unseen">{name(id)}</span>
            <Token id={id} />
            {choice && (
              <span class="bs-queue-choice">
                <Icon name={iconOf(choice)} label={nameOf(choice)} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
