import type { BunkerView } from "../../../../generated/bunker";
import { classes, Icon, Player, t } from "../../../../kit";
import { DUTIES, iconOf, nameOf, Points, TRAITS, traitIn } from "../../parts";
import { Fit } from "../Fit";

interface Props {
  game: BunkerView;
  id: string;
  isLit: boolean;
  textSize: number;
  /** Which open card has the first claim to the room. */
  first: number;
}

export function Tile({ game, id, isLit, textSize, first }: Props) {
  const { selection } = game;
  const hasTurn = selection?.turn === id;
  const hasVoted = selection?.ballot?.voted.includes(id);
  const dossier = game.dossiers[id] ?? {};
  return (
    <li class={classes("bs-tile", isLit && "bs-tile-lit", hasTurn && "bs-tile-turn")}>
      <Fit largest={textSize} first={first}>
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

interface CardsProps {
  game: BunkerView;
  id: string;
  but?: string;
}

/** In a ballot they keep the dossier's order, to be compared. Before it, the profession, the latest and the telling lead. */
export function OpenCards({ game, id, but }: CardsProps) {
  const dossier = game.dossiers[id] ?? {};
  const traits = TRAITS.filter((trait) => dossier[trait] && trait !== but);
  const worthOf = (trait: string) =>
    sum(Object.keys(dossier[trait]?.tags ?? {}).map((tag) => game.counts[tag]?.worth ?? 0));
  const weightOf = (trait: string) =>
    sum([worthOf(trait), ...Object.values(dossier[trait]?.aptitudes ?? {})].map(Math.abs));
  const latest = Object.keys(dossier).pop();
  const rankOf = (trait: string) => [latest, "profession"].indexOf(trait);
  if (!game.selection?.ballot) {
    traits.sort((one, other) => rankOf(other) - rankOf(one) || weightOf(other) - weightOf(one));
  }
  return (
    <ul class="bs-open-cards">
      {traits.map((trait) => (
        <li
          key={trait}
          class={classes(`bs-spare excerpt bunker-suit-${trait}`, trait === latest && "bs-latest")}
        >
          <Icon name={iconOf(traitIn(game, trait))} label={nameOf(traitIn(game, trait))} />
          {dossier[trait]?.text} {worthOf(trait) !== 0 && <Points amount={worthOf(trait)} />}
        </li>
      ))}
    </ul>
  );
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
