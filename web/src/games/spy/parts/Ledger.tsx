import type { ResultView, SpyView } from "../../../generated/spy";
import { classes, Icon, Player, t } from "../../../kit";
import "./ledger.css";

type Scores = SpyView["scores"];

export const ranked = (scores: Scores): [string, number][] =>
  Object.entries(scores).sort(([, a], [, b]) => b - a);

/** Every role of the round, where each point came from, and the totals. */
export function Ledger({ game, result }: { game: SpyView; result: ResultView }) {
  const rows = game.order.map((id) => [id, game.scores[id]] as const).sort(([, a = 0], [, b = 0]) => b - a);
  return (
    <ol class="spy-ledger paper">
      {rows.map(([id, total]) => {
        const isSpy = result.spies.includes(id);
        return (
          <li key={id} class={classes("spy-entry", isSpy && "spy-entry-spy")}>
            <Player id={id} />
            <span class="spy-entry-role excerpt">
              {isSpy ? t("spy-spy") : (result.roles[id] ?? t("spy-civilian"))}
            </span>
            <span class="spy-entry-points">
              {result.points
                .filter(({ player }) => player === id)
                .map(({ points, reason }) => (
                  <span key={reason}>
                    <b>+{points}</b> {t(`spy-for-${reason}`)}
                  </span>
                ))}
            </span>
            <Total points={total} />
          </li>
        );
      })}
    </ol>
  );
}

export function Standings({ game }: { game: SpyView }) {
  const rows = ranked(game.scores);
  return (
    <ol class="spy-ledger spy-standings paper">
      {rows.map(([id, total]) => (
        <li key={id} class="spy-entry">
          <span class="spy-entry-place">
            {game.winners.includes(id) ? (
              <Icon name="trophy-cup" label={t("spy-winners")} />
            ) : (
              new Set(rows.map(([, other]) => other).filter((other) => other >= total)).size
            )}
          </span>
          <Player id={id} />
          <Total points={total} />
        </li>
      ))}
    </ol>
  );
}

/** Someone who has left the room has no total. */
function Total({ points }: { points: number | undefined }) {
  return (
    <span class="spy-entry-total">
      <span class="unseen">{t("spy-total")} </span>
      {points ?? "—"}
    </span>
  );
}
