import type { SpyView } from "../../../generated/spy";
import { classes, Icon, Player, t } from "../../../kit";
import "./standings.css";

type Scores = SpyView["scores"];

export const ranked = (scores: Scores): [string, number][] =>
  Object.entries(scores).sort(([, a], [, b]) => b - a);

export function Standings({ game }: { game: SpyView }) {
  const rows = ranked(game.scores);
  return (
    <ol class="spy-standings paper">
      {rows.map(([id, total]) => (
        <li key={id} class={classes("spy-entry", game.winners.includes(id) && "spy-entry-winner")}>
          <span class="spy-entry-place">
            {game.winners.includes(id) ? (
              <Icon name="trophy-cup" label={t("spy-winners")} />
            ) : total === 0 ? (
              "–"
            ) : (
              `${new Set(rows.map(([, other]) => other).filter((other) => other >= total)).size}.`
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
export function Total({ points }: { points: number | undefined }) {
  return (
    <span class="spy-total">
      <span class="unseen">{t("spy-total")} </span>
      {points ?? "—"}
    </span>
  );
}
