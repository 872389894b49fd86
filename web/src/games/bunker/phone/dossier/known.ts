import type { CardFace, Profile } from "../../../../generated/bunker";
import { TRAITS } from "../../parts";
import type { Sight } from "../context";

export interface Known {
  trait: string;
  card: CardFace;
  isPeeked: boolean;
}

const UNKNOWN: Profile = { fitness: {}, worth: 0, counted: [], knacks: {} };

/** What the known cards add up to. */
export const knownProfile = ({ game, me }: Sight, player: string): Profile =>
  me?.insights[player] ?? game.profiles[player] ?? UNKNOWN;

/** A player's open cards, and those that I have peeked at. */
export function knownCards({ game, me }: Sight, player: string): Known[] {
  const open = game.dossiers[player] ?? {};
  const cards = { ...me?.peeked[player], ...open };
  return TRAITS.map((trait) => ({ trait, card: cards[trait], isPeeked: !open[trait] })).filter(
    (known): known is typeof known & Known => known.card !== undefined,
  );
}
