import { usePrivate } from "../../../../kit";
import { useHand } from "../context";

export const MARKS = [null, "keep", "drop"] as const;

export interface Note {
  text: string;
  mark: (typeof MARKS)[number];
}

const BLANK: Note = { text: "", mark: null };

/** What I think of a player. It never leaves this phone. */
export function useNote(player: string): [Note, (change: Partial<Note>) => void] {
  const [notes, keep] = usePrivate<Record<string, Note>>("bunker-notes", {}, useHand().game.deal);
  const note = notes[player] ?? BLANK;
  return [note, (change) => keep({ ...notes, [player]: { ...note, ...change } })];
}
