import { t } from "../base/words";
import type { Board, Honour, Standing } from "../generated/room";
import { useRoom } from "../room/context";
import { Player, Token } from "../room/Player";
import { Icon } from "../ui/Icon";
import { useTurn } from "../ui/timers";
import "./evening.css";

const AWARD_SHOWN_MS = 6000;
const LEADERS = 3;
const NAMES_THAT_FIT = 19; // letters

const winsOf = ({ wins }: Standing) => Object.values(wins).reduce((sum, count) => sum + count, 0);

function Standings({ standings, detailed }: { standings: Standing[]; detailed?: boolean }) {
  const byGame = ({ wins, played }: Standing) => {
    const won = Object.entries(wins).map(([game, count]) =>
      t("evening-won-at", { game: t(`${game}-title`), count }),
    );
    const games = t("evening-played", { played });
    return won.length ? t("evening-won", { games, won: won.join(", ") }) : games;
  };
  return (
    <ol class={detailed ? "guest-list" : "leaders"}>
      {standings.map((standing) => (
        <li key={standing.player}>
          <Player id={standing.player}>{detailed && byGame(standing)}</Player>
          {winsOf(standing) > 0 && (
            <span class="standing-wins display">
              <Icon name="trophy-cup" label={t("evening-wins")} /> {winsOf(standing)}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

function Award({ award: { title, about, count, players }, isBrief }: { award: Honour; isBrief?: boolean }) {
  const { names } = useRoom();
  return (
    <div class="award paper">
      <Icon name="ribbon-medal" />
      <div>
        <h3 class="caption">{title}</h3>
        <p class="award-winners">
          {isBrief && names(players).length > NAMES_THAT_FIT
            ? players.map((id) => <Token key={id} id={id} />)
            : names(players)}
        </p>
        <p>
          {about}:&nbsp;{count}
        </p>
      </div>
    </div>
  );
}

/** On the screen's wall: the leaders, and the awards one after another. */
export function EveningPoster({ board }: { board: Board }) {
  const award = board.awards[useTurn(AWARD_SHOWN_MS) % board.awards.length];
  return (
    <section class="evening-poster">
      <h2>{t("evening-title", { games: board.games })}</h2>
      <Standings standings={board.standings.filter(winsOf).slice(0, LEADERS)} />
      {award && <Award key={award.id} award={award} isBrief />}
    </section>
  );
}

export function Evening({ board }: { board: Board }) {
  return (
    <div class="stack">
      <h2>{t("evening-title", { games: board.games })}</h2>
      <Standings standings={board.standings.filter(winsOf)} detailed />
      {board.awards.map((award) => (
        <Award key={award.id} award={award} />
      ))}
      <Standings standings={board.standings.filter((standing) => !winsOf(standing))} detailed />
    </div>
  );
}
