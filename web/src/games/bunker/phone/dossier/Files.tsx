import { Player, t } from "../../../../kit";
import { useHand } from "../context";
import { File, Fitness, Marks } from "./File";
import { knownCards } from "./known";
import "./files.css";

const MOST_FOLDERS = 6;

/** A few players get a folder each. More get a row each, so that they can be compared at a glance. */
export function Files({ players, isBrief }: { players: readonly string[]; isBrief?: boolean }) {
  const Each = isBrief || players.length > MOST_FOLDERS ? Row : File;
  return (
    <>
      {players.map((id) => (
        <Each key={id} player={id} />
      ))}
    </>
  );
}

function Row({ player }: { player: string }) {
  const hand = useHand();
  const cards = knownCards(hand, player).map(({ card }) => card.text);
  return (
    <button type="button" class="bp-paper bp-row" onClick={() => hand.openDossier(player)}>
      <Player id={player} />
      <Fitness player={player} terse />
      <span class="excerpt">{cards.join(" · ") || t("bunker-phone-nothing-open")}</span>
      <Marks player={player} terse />
    </button>
  );
}
