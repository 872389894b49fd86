import type { ResultView, SpyView } from "../../../generated/spy";
import { Art, Awaited, classes } from "../../../kit";
import { Finding, Ledger, Podium, Standings } from "../parts";

const FEW = 6;
const MOST_ROWS = 12;

export function Result({ game, result }: { game: SpyView; result: ResultView }) {
  return (
    <div class={classes("spy-result", game.order.length <= FEW && "spy-result-few")}>
      <div class="spy-result-aside">
        <Art name={result.winner === "spy" ? "spy/agent" : "spy/crowd"} />
        <Finding game={game} result={result} />
        <Awaited ids={game.awaited} />
      </div>
      <Ledger game={game} result={result} />
    </div>
  );
}

export function Over({ game }: { game: SpyView }) {
  return (
    <div class={classes("spy-over", Object.keys(game.scores).length <= FEW && "spy-result-few")}>
      <Podium game={game} />
      <Standings game={game} most={MOST_ROWS} />
    </div>
  );
}
