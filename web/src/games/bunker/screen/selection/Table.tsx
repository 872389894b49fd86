import type { ComponentChildren } from "preact";
import type { BunkerView } from "../../../../generated/bunker";
import { classes, Icon, Name, t } from "../../../../kit";
import { DUTIES, iconOf, nameOf } from "../../parts";
import { Fit, usePage } from "../Fit";
import { Bust } from "../People";
import { KeyCard, OpenCards, Pips } from "./OpenCards";
import "./table.css";

/** The most players that stand in one row: under the spotlight, and with all their cards. */
const IN_A_LINE = 8;
const IN_A_DEBATE = 4;

const seated = (game: BunkerView) => Object.keys(game.names).filter((id) => game.inside.includes(id));

function Rows({
  most,
  class: extra,
  children,
}: {
  most: number;
  class: string;
  children: ComponentChildren[];
}) {
  const rows = Math.ceil(children.length / most);
  const shape = `--rows: ${rows}; --columns: ${Math.ceil(children.length / rows)}`;
  return (
    <ul
      class={classes("bs-table", `bs-rows-${rows}`, rows > 1 ? "bs-seated" : "bs-upright", extra)}
      style={shape}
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
        <Tile key={id} game={game} id={id} isLit={id === speaker}>
          <KeyCard game={game} id={id} />
        </Tile>
      ))}
    </Rows>
  );
}

/** During a ballot: the open cards side by side. Those that do not fit take turns. */
export function Debate({ game }: { game: BunkerView }) {
  const turn = usePage();
  const players = seated(game);
  const isRoomy = players.length <= IN_A_DEBATE * 2;
  const textSize = isRoomy ? 1.25 : 1;
  return (
    <Rows most={IN_A_DEBATE} class="bs-debate">
      {players.map((id) => (
        <Tile key={id} game={game} id={id}>
          <Fit largest={textSize} smallest={textSize} first={turn}>
            <OpenCards game={game} id={id} pinned={isRoomy} />
          </Fit>
        </Tile>
      ))}
    </Rows>
  );
}

interface TileProps {
  game: BunkerView;
  id: string;
  isLit?: boolean;
  children: ComponentChildren;
}

function Tile({ game, id, isLit, children }: TileProps) {
  const { turn, ballot, best, megaphones, protected: shielded } = game.selection ?? {};
  const hasVoted = ballot?.voted.includes(id);
  return (
    <li class={classes("bs-tile", isLit && "bs-tile-lit", turn === id && "bs-tile-turn")}>
      <Bust id={id} />
      <Name id={id} class="bs-one-line" />
      <p class="bs-badges">
        <Pips game={game} id={id} />
        {DUTIES.filter((duty) => best?.[duty] === id).map((duty) => (
          <Icon key={duty} name={iconOf(duty)} label={t("bs-best", { duty: nameOf(duty) })} />
        ))}
        {megaphones?.includes(id) && <Icon name="megaphone" label={t("bs-megaphone")} />}
        {shielded?.includes(id) && <Icon name={iconOf("shield")} label={t("bs-protected")} />}
      </p>
      {children}
      {(turn === id || hasVoted) && (
        <span class={classes("bs-tile-flag", hasVoted && "bs-voted")}>
          <Icon name={hasVoted ? "check-mark" : "card-play"} label={t(hasVoted ? "bs-voted" : "bs-turn")} />
        </span>
      )}
    </li>
  );
}
