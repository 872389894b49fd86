import type { ComponentChildren } from "preact";
import { unbroken } from "../base/typography";
import { listOf, t } from "../base/words";
import type { Board, Honour, Standing } from "../generated/room";
import { useRoom } from "../room/context";
import { Player, Token } from "../room/Player";
import { Icon } from "../ui/Icon";
import { useTurn } from "../ui/timers";
import "./evening.css";

const AWARD_SHOWN_MS = 6000;
const NAME_SHOWN_MS = 2000;
const LEADERS = 3;
const TOKENS_BESIDE_A_NAME = 4;
// How many letters of names the narrowest poster has room for.
const ON_AN_AWARD = 26;
const IN_A_WHOLE_ROW = 34;
const LETTERS_A_TOKEN = 3;

const winsOf = ({ wins }: Standing) => Object.values(wins).reduce((sum, count) => sum + count, 0);

function Wins({ count }: { count: number }) {
  return (
    <span class="standing-wins display">
      <Icon name="trophy-cup" label={t("evening-wins")} /> {count}
    </span>
  );
}

/** Everyone's token, and their names. Where `room` is short, the tokens give way, or the names take turns. */
function Together({ ids, room }: { ids: string[]; room?: number }) {
  const { name } = useRoom();
  const names = ids.map((id) => unbroken(name(id)));
  const first = useTurn(NAME_SHOWN_MS) % ids.length;
  const letters = listOf(names).length;
  const doFit = !room || letters <= room;
  const tokens = room && doFit && letters + LETTERS_A_TOKEN * ids.length > room ? [] : ids;
  const listed = doFit ? listOf(names) : listOf([...names.slice(first), ...names.slice(0, first)], 1);
  return (
    <div class="together">
      <span class="together-tokens">
        {tokens.map((id) => (
          <span key={id}>
            <Token id={id} />
          </span>
        ))}
      </span>
      {(doFit || ids.length <= TOKENS_BESIDE_A_NAME) && <p class="excerpt">{listed}</p>}
    </div>
  );
}

/** When there are more winners than rows, equals share a row, so that no tie is cut through. */
function Leaders({ winners }: { winners: Standing[] }) {
  const rows =
    winners.length > LEADERS
      ? [...new Set(winners.map(winsOf))].map((wins) => winners.filter((each) => winsOf(each) === wins))
      : winners.map((winner) => [winner]);
  return (
    <ol class="leaders">
      {rows.slice(0, LEADERS).map(
        ([first, ...equals]) =>
          first && (
            <li key={first.player}>
              {equals.length ? (
                <Together
                  ids={[first, ...equals].map(({ player }) => player)}
                  room={rows.length > 1 ? IN_A_WHOLE_ROW : undefined}
                />
              ) : (
                <Player id={first.player} />
              )}
              <Wins count={winsOf(first)} />
            </li>
          ),
      )}
    </ol>
  );
}

function Standings({ standings }: { standings: Standing[] }) {
  const byGame = ({ wins, played }: Standing) => {
    const won = Object.entries(wins).map(([game, count]) =>
      t("evening-won-at", { game: t(`${game}-title`), count }),
    );
    const games = t("evening-played", { played });
    return won.length ? t("evening-won", { games, won: won.join(", ") }) : games;
  };
  return (
    <ol class="guest-list">
      {standings.map((standing) => (
        <li key={standing.player}>
          <Player id={standing.player}>{byGame(standing)}</Player>
          {winsOf(standing) > 0 && <Wins count={winsOf(standing)} />}
        </li>
      ))}
    </ol>
  );
}

/** A diploma: the title, who holds it, and what for. The count stands by the feat, or it would read as medals won. */
function Award({ award: { title, about, count, players }, isBrief }: { award: Honour; isBrief?: boolean }) {
  return (
    <div class="award paper">
      <p class="award-medal">
        <Icon name="ribbon-medal" />
      </p>
      <div>
        <h3>{title}</h3>
        <Together ids={players} room={isBrief ? ON_AN_AWARD : undefined} />
        <p>{count > 1 ? t("award-counted", { about, count }) : about}</p>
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
      <Leaders winners={board.standings.filter(winsOf)} />
      {award && <Award key={award.id} award={award} isBrief />}
    </section>
  );
}

export function Evening({ board, children }: { board: Board; children: ComponentChildren }) {
  return (
    <div class="stack">
      <h2>{t("evening-title", { games: board.games })}</h2>
      {children}
      <Standings standings={board.standings} />
      {board.awards.map((award) => (
        <Award key={award.id} award={award} />
      ))}
    </div>
  );
}
