import type { SpyView } from "../../../generated/spy";
import { classes, Icon, Player, Token, t } from "../../../kit";
import { ranked } from "./Ledger";
import "./podium.css";

const STEPS = 3;
const NAMED_ON_A_STEP = 2;
const CROWD = 6;

/** Equal totals share a step, and nought earns none. The steps fill from the lowest, `risen` of them so far. */
export function Podium({ game, risen = STEPS }: { game: SpyView; risen?: number }) {
  const rows = ranked(game.scores);
  const totals = [...new Set(rows.map(([, total]) => total))]
    .filter((total, index) => total > 0 || index === 0)
    .slice(0, STEPS);
  return (
    <ol class="spy-podium">
      {totals.map((total, index) => {
        const ids = rows.filter((row) => row[1] === total).map(([id]) => id);
        const isRisen = STEPS - index <= risen;
        return (
          <li key={total} class={`spy-step spy-step-${index + 1}`}>
            {isRisen && (
              <div
                class={classes(
                  "spy-step-guests",
                  ids.length > 1 && "spy-step-shared",
                  ids.length > CROWD && "spy-step-crowded",
                )}
              >
                {index === 0 && <Icon name="trophy-cup" class="spy-cup" />}
                {ids.map((id) =>
                  ids.length > NAMED_ON_A_STEP ? (
                    <Token key={id} id={id} />
                  ) : (
                    <Player key={id} id={id} upright />
                  ),
                )}
              </div>
            )}
            <div class="spy-step-block">
              <b>{index + 1}</b>
              <span>{isRisen ? t("spy-points", { points: total }) : "…"}</span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
