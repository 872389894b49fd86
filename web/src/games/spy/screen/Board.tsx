/** The desk during a round: one thing in focus, the candidate locations, and the table in its order. */
import type { ComponentChildren } from "preact";
import type { SpyView } from "../../../generated/spy";
import { classes, HowTo, Icon, t } from "../../../kit";
import {
  IndexCard,
  Legend,
  Mugshot,
  placesOf,
  Spent,
  Stand,
  Stopwatch,
  useFirstAsker,
  Vacancy,
} from "../parts";
import "./board.css";

const ROOMY_SEATS = 8;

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
    </div>
  );
}

export function Talk({ game }: Props) {
  const asker = useFirstAsker(game);
  return (
    <div class="spy-board">
      <Desk game={game}>
        <Stopwatch clock={game.clock} length={game.round_length} />
        <Legend game={game} />
      </Desk>
      <Roster game={game} lit={asker ? [asker] : []} />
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
      <Vacancy />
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
  return (
    <ol class={classes("spy-roster", game.order.length > ROOMY_SEATS && "spy-roster-crowded")}>
      {game.order.map((id, index) => (
        <Stand key={id} id={id} lit={lit.includes(id)}>
          <span class="spy-tag">
            {game.phase === "deal" && lit.includes(id) ? (
              <Icon name="check-mark" label={t("spy-is-ready")} />
            ) : (
              index + 1
            )}
          </span>
          <Spent game={game} id={id} />
        </Stand>
      ))}
    </ol>
  );
}
