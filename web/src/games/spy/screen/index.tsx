import type { SpyView } from "../../../generated/spy";
import { Stage, t, useBeat, useRoom, WayIn } from "../../../kit";
import { BeatBackdrop, BeatScene } from "../beats";
import { Alarm, Backdrop, HouseRule, isSearchRepeating, useFirstAsker, useLastSeconds } from "../parts";
import { Deal, Search, Talk, TooFew } from "./Board";
import { Over, Result } from "./Result";
import { useTicking } from "./ticking";
import { Vote } from "./Vote";
import "./screen.css";

const LONG_LIST = 50;

export function Screen({ game }: { game: SpyView }) {
  const beat = useBeat(game.beats);
  if (beat) {
    return (
      <Stage behind={<BeatBackdrop beat={beat} />}>
        <BeatScene game={game} beat={beat} />
      </Stage>
    );
  }
  return (
    <Stage behind={<Surroundings game={game} />} class="spy-file">
      <Heading game={game} />
      <Phase game={game} />
    </Stage>
  );
}

function Surroundings({ game }: { game: SpyView }) {
  useTicking(game.clock);
  if (game.phase === "over") return <Backdrop setting="parade" />;
  return (
    <>
      <Backdrop setting="desk" />
      <div class="cover spy-shade">
        <Alarm clock={game.clock} />
      </div>
    </>
  );
}

function Heading({ game }: { game: SpyView }) {
  const { name, names } = useRoom();
  const { round, rounds, winners } = game;
  const phase = game.players_needed ? "short" : game.phase;
  const asker = useFirstAsker(game);
  const usual = isSearchRepeating(game) ? "again" : phase;
  const line = useLastSeconds(game.clock) ? "hurry" : asker ? "opening" : usual;
  const facts = {
    needed: game.players_needed,
    against: game.vote?.to_acquit ?? 0,
    count: winners.length,
    names: names(winners, names(winners).length > LONG_LIST ? 2 : undefined),
    asker: asker ? name(asker) : "",
  };
  return (
    <header class="spy-heading">
      <h1>
        {phase !== "over" && <span>{t("spy-round-of", { round, rounds })}</span>}
        {t(`spy-phase-${phase}`)}
      </h1>
      <p class="spy-line" aria-live="polite">
        <span key={line}>{t(`spy-line-${line}`, facts)}</span>
      </p>
      {phase !== "over" && <HouseRule game={game} />}
      {phase !== "short" && <WayIn />}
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
