import type { BunkerView } from "../../../../generated/bunker";
import { classes, Icon, Player, t } from "../../../../kit";
import { DUTIES, iconOf, nameOf, TRAITS, traitIn } from "../../parts";
import { Fit } from "../Fit";

interface Props {
  game: BunkerView;
  id: string;
  isLit: boolean;
  /** Which open card has the first claim to the room. */
  first: number;
}

export function Tile({ game, id, isLit, first }: Props) {
  const { selection } = game;
  const hasTurn = selection?.turn === id;
  const hasVoted = selection?.ballot?.voted.includes(id);
  const dossier = game.dossiers[id] ?? {};
  return (
    <li class={classes("bs-tile", isLit && "bs-tile-lit", hasTurn && "bs-tile-turn")}>
      <Fit largest={1.375} first={first}>
        <Player id={id} />
        <p class="bs-pips">
          <span
            role="img"
            aria-label={t("bs-out-of", { count: Object.keys(dossier).length, of: TRAITS.length })}
          >
            {TRAITS.map((trait) => (
              <i key={trait} class={classes(`bunker-suit-${trait}`, dossier[trait] && "bs-pip-open")} />
            ))}
          </span>
          {DUTIES.filter((duty) => selection?.best[duty] === id).map((duty) => (
            <Icon key={duty} name={iconOf(duty)} label={t("bs-best", { duty: nameOf(duty) })} />
          ))}
          {selection?.megaphones.includes(id) && <Icon name="megaphone" label={t("bs-megaphone")} />}
          {selection?.protected.includes(id) && <Icon name={iconOf("shield")} label={t("bs-protected")} />}
        </p>
        <OpenCards game={game} id={id} />
      </Fit>
      {(hasTurn || hasVoted) && (
        <span class={classes("bs-tile-flag", hasVoted && "bs-voted")}>
          <Icon name={hasVoted ? "check-mark" : "card-play"} label={t(hasVoted ? "bs-voted" : "bs-turn")} />
        </span>
      )}
    </li>
  );
}

export function OpenCards({ game, id, but }: { game: BunkerView; id: string; but?: string }) {
  const dossier = game.dossiers[id] ?? {};
  return (
    <ul class="bs-open-cards">
      {TRAITS.filter((trait) => dossier[trait] && trait !== but).map((trait) => (
        <li key={trait} class={`bs-spare bunker-suit-${trait}`}>
          <Icon name={iconOf(traitIn(game, trait))} label={nameOf(traitIn(game, trait))} />
          {dossier[trait]?.text}
        </li>
      ))}
    </ul>
  );
}
