import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BunkerMe, BunkerView } from "../../../generated/bunker";

export interface Sight {
  game: BunkerView;
  /** Null for a spectator. */
  me: BunkerMe | null;
}

/** The option under the finger, not yet sent. */
export interface Pick {
  decision: string;
  option: string;
}

interface Hand extends Sight {
  pick: Pick | undefined;
  setPick: (pick: Pick | undefined) => void;
  /** The type of the decision whose options are on the page. */
  laidOut: string | undefined;
  layOut: (type: string | undefined) => void;
  /** The type of the decision whose options are in a sheet. It is back after a moment that interrupts it. */
  asked: string | undefined;
  ask: (type: string | undefined) => void;
  openDossier: (player: string) => void;
}

export const HandContext = createContext<Hand>(undefined as never);

export const useHand = (): Hand => useContext(HandContext);

export type Standing = "inside" | "outside" | "dead" | "watching";

export function standingOf(game: BunkerView, player: string | null | undefined): Standing {
  return (
    (["inside", "outside", "dead"] as const).find((list) => game[list].includes(player ?? "")) ?? "watching"
  );
}
