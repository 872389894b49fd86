import type { SpyView } from "../../../generated/spy";
import { Art, classes, Token, t, useRoom } from "../../../kit";
import { Figure } from "./Figure";
import { ranked } from "./Standings";
import "./podium.css";

const STEPS = 3;
const MOST_FIGURES = 5;
const HEAP_WIDTH = 3; // figures
/** In em, by how many share the step. Nobody is drawn larger than the winners. */
const WINNER_SIZES = [2.6, 2, 1.6, 1.3, 1.15];
const WINNING_HEAP_SIZE = 1.45;
const OTHER_SIZES = [1.6, 1.25, 1.1];
/** In letters. Past the longest, a label only counts those on the step: the standings name them. */
const [LONG_LABEL, LONGEST_LABEL] = [18, 40];
/** In letters. A step widens for a long word, and only one past the longest is broken. */
const [LONG_WORD, LONGEST_WORD] = [7, 11];

/** Equal totals share a step, and nought earns none. The steps fill from the lowest, `risen` of them so far. */
export function Podium({ game, risen = STEPS }: { game: SpyView; risen?: number }) {
  const { names } = useRoom();
  const rows = ranked(game.scores);
  const scoring = (total?: number) => rows.filter((row) => row[1] === total).map(([id]) => id);
  const totals = [...new Set(rows.map(([, total]) => total))]
    .filter((total, index) => total > 0 || index === 0)
    .slice(0, STEPS);
  const winnersSize = WINNER_SIZES[scoring(totals[0]).length - 1] ?? WINNING_HEAP_SIZE;
  return (
    <ol class="spy-podium">
      {totals.map((total, index) => {
        const ids = scoring(total);
        const label = names(ids).length > LONGEST_LABEL ? t("spy-agents", { count: ids.length }) : names(ids);
        const isRisen = STEPS - index <= risen;
        const size = index === 0 ? winnersSize : Math.min(winnersSize, OTHER_SIZES[ids.length - 1] ?? 1);
        const width = (index === 0 ? 30 : 24) + 6 * (ids.length > MOST_FIGURES ? HEAP_WIDTH : ids.length);
        const word = Math.min(LONGEST_WORD, Math.max(...label.split(/\s/).map(({ length }) => length)));
        const isLong = label.length > LONG_LABEL || word > LONG_WORD;
        return (
          <li
            key={total}
            class={classes(`spy-step spy-step-${index + 1}`, !isRisen && "spy-step-empty")}
            style={`width: ${width}%; --letters: ${word}`}
          >
            <Guests ids={ids} size={size} />
            <div class="spy-cabinet">
              <p class={classes("spy-drawer-label", isLong && "spy-drawer-long")}>
                <span>{label}</span>
              </p>
              <p class="spy-step-points">
                {t(ids.length > 1 ? "spy-points-each" : "spy-points", { points: total })}
              </p>
              {index === 0 ? <Art name="spy/cup" label={t("spy-winners")} /> : <b>{index + 1}</b>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** One row, so that everyone stands on the step. A crowd too wide for that is a heap of tokens. */
function Guests({ ids, size }: { ids: string[]; size: number }) {
  const Each = ids.length > MOST_FIGURES ? Token : Figure;
  return (
    <div class="spy-step-guests">
      <div class={classes(Each === Token && "spy-heap")} style={{ fontSize: `${size}em` }}>
        {ids.map((id) => (
          <span key={id}>
            <Each id={id} />
          </span>
        ))}
      </div>
    </div>
  );
}
