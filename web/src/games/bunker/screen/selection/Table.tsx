import type { ComponentChildren } from "preact";
import type { Beat, BunkerView } from "../../../../generated/bunker";
import { classes, Icon, Name, t, useStep } from "../../../../kit";
import { iconOf, nameOf, OUTCOME } from "../../parts";
import { Fit, usePage } from "../Fit";
import { Bust } from "../People";
import { spread } from "../staging";
import { bestAt, KeyCard, Merits, OpenCards, Pips, Strength } from "./OpenCards";
import "./table.css";

/** The most players that stand in one row: under the spotlight, and with all their cards. */
const IN_A_LINE = 8;
const IN_A_DEBATE = 4;
const WIDE_DESKS = 5;

const seated = (game: BunkerView) => Object.keys(game.names).filter((id) => game.inside.includes(id));

function Rows({
  most,
  class: extra,
  children,
}: {
  most: number;
  class?: string;
  children: ComponentChildren[];
}) {
  const rows = Math.ceil(children.length / most);
  const columns = Math.ceil(children.length / rows);
  const pose = rows > 1 ? "bs-seated" : "bs-upright";
  return (
    <ul
      class={classes("bs-table", `bs-rows-${rows}`, pose, columns > WIDE_DESKS && "bs-narrow", extra)}
      style={`--rows: ${rows}; --columns: ${columns}`}
    >
      {children}
    </ul>
  );
}

/** During a circle: everyone in a line, known by one card. */
export function LineUp({ game, speaker }: { game: BunkerView; speaker?: string }) {
  return (
    <Rows most={IN_A_LINE} class="bs-line-up">
      {seated(game).map((id) => (
        <Tile
          key={id}
          game={game}
          id={id}
          merit={bestAt({ game, id }).map((duty) => (
            <Icon key={duty} name={iconOf(duty)} label={t("bs-best", { duty: nameOf(duty) })} />
          ))}
          class={classes(id === speaker && "bs-tile-lit")}
        >
          <KeyCard game={game} id={id} largest={1.125} />
        </Tile>
      ))}
    </Rows>
  );
}

/**
 * During a ballot. Up to eight lay their open cards side by side, and those that do not fit take turns.
 * More would be a wall of small print, so each is known by one card and by what the rest add up to.
 */
export function Debate({ game, opening }: { game: BunkerView; opening?: Beat }) {
  const turn = usePage();
  const players = seated(game);
  const arrived = useStep(opening, spread(players.length, 0, OUTCOME));
  const isRoomy = players.length <= IN_A_DEBATE * 2;
  return (
    <Rows most={IN_A_DEBATE} class={classes("bs-debate", !isRoomy && "bs-roll-call")}>
      {players.map((id, index) => (
        <Tile
          key={id}
          game={game}
          id={id}
          merit={isRoomy && <Strength game={game} id={id} />}
          class={opening && index >= arrived ? "unplayed" : "rising"}
        >
          {isRoomy ? (
            <Fit largest={1.25} smallest={players.length > IN_A_DEBATE ? 1.125 : 1} first={turn}>
              <OpenCards game={game} id={id} />
            </Fit>
          ) : (
            <>
              <KeyCard game={game} id={id} largest={1.375} />
              <Merits game={game} id={id} />
            </>
          )}
        </Tile>
      ))}
    </Rows>
  );
}

interface TileProps {
  game: BunkerView;
  id: string;
  /** Beside the pips. */
  merit?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

function Tile({ game, id, merit, class: extra, children }: TileProps) {
  const { turn, ballot, proposal, megaphones, protected: shielded } = game.selection ?? {};
  // Over a proposal, a tick would read as consent.
  const hasVoted = !proposal && ballot?.voted.includes(id);
  return (
    <li class={classes("bs-tile", turn === id && "bs-tile-turn", extra)}>
      <Bust id={id} />
      <Name id={id} class="bs-one-line" />
      <p class="bs-badges">
        <Pips game={game} id={id} />
        {merit}
        {megaphones?.includes(id) && <Icon name="megaphone" label={t("bs-megaphone")} />}
        {shielded?.includes(id) && <Icon name={iconOf("shield")} label={t("bs-protected")} />}
      </p>
      {children}
      {(turn === id || hasVoted) && (
        <span class={classes("bs-tile-flag", hasVoted && "bs-voted")}>
          <Icon name={hasVoted ? "check-mark" : "play-button"} label={t(hasVoted ? "bs-voted" : "bs-turn")} />
        </span>
      )}
    </li>
  );
}
