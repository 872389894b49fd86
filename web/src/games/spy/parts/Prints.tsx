import type { ResultView, SpyView } from "../../../generated/spy";
import { classes, Name, t } from "../../../kit";
import { Figure } from "./Figure";
import { Total } from "./Standings";
import "./prints.css";

const HANGING_MS = 70;

export const gainOf = (result: ResultView, id: string): number =>
  result.points.reduce((sum, { player, points }) => sum + (player === id ? points : 0), 0);

/** Everyone's photograph, the leader's first: the role that they played, their gain and their total. */
export function Prints({ game, result }: { game: SpyView; result: ResultView }) {
  const ids = [...game.order].sort((a, b) => (game.scores[b] ?? 0) - (game.scores[a] ?? 0));
  return (
    <ol class="spy-prints">
      {ids.map((id, index) => {
        const isSpy = result.spies.includes(id);
        const gain = gainOf(result, id);
        return (
          <li key={id}>
            <div
              class={classes("spy-print", isSpy && "spy-print-spy")}
              style={{ animationDelay: `${index * HANGING_MS}ms` }}
            >
              <div class="spy-print-photo">
                <Figure id={id} spy={isSpy} />
              </div>
              <div class="spy-print-words">
                <Name id={id} />
                <span class="excerpt">{isSpy ? t("spy-spy") : (result.roles[id] ?? t("spy-civilian"))}</span>
              </div>
              {gain > 0 && <b class="spy-gain">+{gain}</b>}
              <Total points={game.scores[id]} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
