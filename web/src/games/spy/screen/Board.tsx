/** The desk during a round: one thing in focus, the candidate locations, and the table in its order. */
import type { ComponentChildren } from "preact";
import type { SpyView } from "../../../generated/spy";
import { Art, Awaited, classes, HowTo, Icon, Player, t, useRoom } from "../../../kit";
import { IndexCard, Mugshot, placesOf, Stamp } from "../parts";
import { Stopwatch } from "./Stopwatch";
import "./board.css";

interface Props {
  game: SpyView;
}

export function Deal({ game }: Props) {
  return (
    <div class="spy-board">
      {game.round === 1 ? (
        <HowTo game="spy" />
      ) : (
        <Desk game={game}>
          <Mugshot caption={t("spy-wanted", { spies: game.spy_count })} spy />
        </Desk>
      )}
      <Roster game={game} lit={game.order.filter((id) => !game.awaited.includes(id))} />
      <Awaited ids={game.awaited} />
    </div>
  );
}

export function Talk({ game }: Props) {
  const first = game.order.slice(0, 1);
  return (
    <div class="spy-board">
      <Desk game={game}>
        <Stopwatch clock={game.clock} length={game.round_length} />
        {game.have_accused.length > 0 && (
          <p class="spy-legend">
            <Icon name="handcuffs" /> {t("spy-spent")}
          </p>
        )}
      </Desk>
      <Roster game={game} lit={first} />
    </div>
  );
}

export function Search({ game, turn }: Props & { turn: string }) {
  return (
    <div class="spy-board">
      <Desk game={game}>
        <Mugshot key={turn} id={turn} caption={t("spy-names-suspect")} />
      </Desk>
      <Roster game={game} lit={[turn]} />
    </div>
  );
}

export function TooFew({ game }: Props) {
  return (
    <div class="spy-board">
      <div class="spy-short">
        <Art name="spy/crowd" />
        <div class="paper stack">
          <Stamp>{t("spy-short-stamp")}</Stamp>
          <p>{t("spy-short", { count: game.players_needed })}</p>
          <p>{t("spy-short-how")}</p>
        </div>
      </div>
      <Roster game={game} lit={[]} />
    </div>
  );
}

function Desk({ game, children }: Props & { children: ComponentChildren }) {
  return (
    <div class="spy-desk">
      <div class="spy-focus">{children}</div>
      <ul class="spy-locations" aria-label={t("spy-locations")}>
        {placesOf(game).map((place) => (
          <li key={place.id}>
            <IndexCard place={place} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** `lit` are those who are ready, or who ask first, or whose turn it is. */
function Roster({ game, lit }: Props & { lit: readonly string[] }) {
  const { guest } = useRoom();
  const seats = game.order.length;
  const columns = seats === 5 || seats === 6 || seats === 9 ? 3 : Math.min(4, seats);
  return (
    <ol
      class={classes("spy-roster", seats <= 6 && "spy-roster-few")}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {game.order.map((id, index) => (
        <li key={id} class={classes("spy-seat", lit.includes(id) && "spy-seat-lit")}>
          <span class="spy-seat-number">
            {game.phase === "deal" && lit.includes(id) ? (
              <Icon name="check-mark" label={t("spy-is-ready")} />
            ) : (
              index + 1
            )}
          </span>
          <Player id={id}>{guest(id).bot && t("spy-stand-in")}</Player>
          {game.phase === "talk" && game.have_accused.includes(id) && (
            <span class="spy-seat-spent">
              <Icon name="handcuffs" label={t("spy-spent")} />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
