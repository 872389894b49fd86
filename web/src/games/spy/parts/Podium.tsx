import type { SpyView } from "../../../generated/spy";
import { Art, classes, Token, t, useRoom } from "../../../kit";
import { Figure } from "./Figure";
import { ranked } from "./Standings";
import "./podium.css";

const STEPS = 3;
const NAMED = 3;
const LONG_LABEL = 18;
const MOST_FIGURES = 6;

/** Equal totals share a step, and nought earns none. The steps fill from the lowest, `risen` of them so far. */
export function Podium({ game, risen = STEPS }: { game: SpyView; risen?: number }) {
  const { names } = useRoom();
  const rows = ranked(game.scores);
  const totals = [...new Set(rows.map(([, total]) => total))]
    .filter((total, index) => total > 0 || index === 0)
    .slice(0, STEPS);
  return (
    <ol class="spy-podium">
      {totals.map((total, index) => {
        const ids = rows.filter((row) => row[1] === total).map(([id]) => id);
        const label = names(ids, ids.length > NAMED ? 2 : NAMED);
        const isRisen = STEPS - index <= risen;
        return (
          <li key={total} class={classes(`spy-step spy-step-${index + 1}`, !isRisen && "spy-step-empty")}>
            <Guests ids={ids} hasWon={index === 0} />
            <div class="spy-cabinet">
              <p class="spy-drawer-label">
                <span class={classes("excerpt", label.length > LONG_LABEL && "spy-drawer-long")}>
                  {label}
                </span>
                <span>{t("spy-points", { points: total })}</span>
              </p>
              <b>{index + 1}</b>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** The more there are on a step, the smaller each, so that it stays as tall. */
function Guests({ ids, hasWon }: { ids: string[]; hasWon: boolean }) {
  const Each = ids.length > MOST_FIGURES ? Token : Figure;
  const size = (hasWon ? [2.2, 1.6, 1.25] : [1.5, 1.25])[ids.length - 1] ?? 1.15;
  return (
    <div class="spy-step-guests">
      {hasWon && <Art name="spy/cup" />}
      <div class={classes(Each === Token && "spy-heap")} style={{ fontSize: `${size}em` }}>
        {ids.map((id) => (
          <Each key={id} id={id} />
        ))}
      </div>
    </div>
  );
}
