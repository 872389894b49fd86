import type { ResultView, SpyView } from "../../../generated/spy";
import { Awaited, classes } from "../../../kit";
import { Finding, Podium, Prints, Standings } from "../parts";
import "./result.css";

/** The most photographs that hang on one thread, and on two. */
const FILLS_THREADS = [3, 8];
const [FEW_ROWS, MANY_ROWS] = [8, 12];

interface Props {
  game: SpyView;
  result: ResultView;
}

export function Result({ game, result }: Props) {
  const count = game.order.length;
  const rows = FILLS_THREADS.filter((most) => count > most).length + 1;
  return (
    <div class={`spy-result spy-threads-${rows} spy-abreast-${Math.ceil(count / rows)}`}>
      <div class="spy-result-aside">
        <Finding game={game} result={result} />
        <Awaited ids={game.awaited} />
      </div>
      <Prints game={game} result={result} />
    </div>
  );
}

export function Over({ game }: Pick<Props, "game">) {
  const rows = Object.keys(game.scores).length;
  return (
    <div class={classes("spy-over", rows <= FEW_ROWS && "spy-rows-few", rows > MANY_ROWS && "spy-rows-many")}>
      <Podium game={game} />
      <Standings game={game} />
    </div>
  );
}
