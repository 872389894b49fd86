import type { SpyView } from "../../../generated/spy";
import { classes, Stage, t, useBeat, useRoom } from "../../../kit";
import { BeatScene } from "../beats";
import type { Kind } from "../beats/Scene";
import { HouseRule } from "../parts";
import { Deal, Search, Talk, TooFew } from "./Board";
import { Over, Result } from "./Result";
import { LastSeconds } from "./Stopwatch";
import { Vote } from "./Vote";
import "./screen.css";

/** The beats that are played against red. Who won is never among the reasons. */
const ALARMS: Kind[] = ["accused", "convicted", "time_up", "guessed"];

export function Screen({ game }: { game: SpyView }) {
  const beat = useBeat(game.beats);
  if (beat) {
    const band = classes("spy-band", ALARMS.includes(beat.event.kind) && "spy-band-red");
    return (
      <Stage backdrop="spy/desk" behind={<div key={beat.id} class={band} />}>
        <BeatScene game={game} beat={beat} />
      </Stage>
    );
  }
  const shade = (
    <div class="spy-shade">
      <LastSeconds clock={game.clock} />
    </div>
  );
  return (
    <Stage backdrop="spy/desk" behind={shade} class="spy-file">
      <Heading game={game} />
      <Phase game={game} />
    </Stage>
  );
}

function Heading({ game }: { game: SpyView }) {
  const { names } = useRoom();
  const { round, rounds, spy_count: spies, winners } = game;
  const phase = game.players_needed ? "short" : game.phase;
  return (
    <header class="spy-heading">
      <h1>
        {phase !== "over" && <span>{t("spy-round-of", { round, rounds })}</span>}
        {t(`spy-phase-${phase}`)}
      </h1>
      <p class="spy-line" aria-live="polite">
        <span key={phase}>
          {t(`spy-line-${phase}`, { spies, count: winners.length, names: names(winners, 3) })}
        </span>
      </p>
      <HouseRule game={game} />
    </header>
  );
}

function Phase({ game }: { game: SpyView }) {
  if (game.players_needed) return <TooFew game={game} />;
  if (game.phase === "over") return <Over game={game} />;
  if (game.result) return <Result game={game} result={game.result} />;
  if (game.vote) return <Vote game={game} vote={game.vote} />;
  if (game.search) return <Search game={game} turn={game.search.turn} />;
  return game.phase === "deal" ? <Deal game={game} /> : <Talk game={game} />;
}
