import type { ResultView, SpyView } from "../../../generated/spy";
import { Awaited, classes } from "../../../kit";
import { Backdrop, Figure, Finding, Ledger, Podium, Standings } from "../parts";
import "./result.css";

const [HANDFUL, FEW] = [4, 8];

/** The fewer the rows, the larger the type. */
const sizeFor = (rows: number) =>
  classes(rows <= FEW && "spy-rows-few", rows <= HANDFUL && "spy-rows-handful");

interface Props {
  game: SpyView;
  result: ResultView;
}

export function Result({ game, result }: Props) {
  return (
    <div class={classes("spy-result", sizeFor(game.order.length))}>
      <div class="spy-result-aside">
        <Outcome result={result} />
        <Finding game={game} result={result} />
        <Awaited ids={game.awaited} />
      </div>
      <Ledger game={game} result={result} />
    </div>
  );
}

/** The spy out on the town, or behind bars. */
function Outcome({ result: { spies, winner } }: Pick<Props, "result">) {
  return (
    <div class={classes("spy-outcome", spies.length > 1 && "spy-outcome-pair")}>
      <Backdrop setting={winner === "spy" ? "alarm" : "calm"} />
      {spies.map((id) => (
        <Figure key={id} id={id} spy />
      ))}
      {winner === "civilians" && <div class="spy-bars" />}
    </div>
  );
}

export function Over({ game }: Pick<Props, "game">) {
  return (
    <div class={classes("spy-over", sizeFor(Object.keys(game.scores).length))}>
      <Podium game={game} />
      <Standings game={game} />
    </div>
  );
}
