import type { Beat } from "../base/time";
import type { View as ServerView } from "../generated/room";

/** What the view of every game holds. */
interface GameView {
  id: string;
  phase: string;
  awaited: string[];
  beats: Beat[];
}

export type View = Omit<ServerView, "game"> & { game: GameView | null };
export type Command = Record<string, unknown>;

type Branch = Record<string, unknown>;
export type Patch = { [key: string]: Change };
type Change = Patch | [] | [unknown] | [unknown[], number, unknown[]] | string | number | boolean | null;

/** A new view that shares whatever the patch left alone. */
export const patched = (view: View, patch: Patch) => changed(view, patch) as View;

function changed(old: unknown, change: Change): unknown {
  if (Array.isArray(change))
    return change.length === 3 ? change[0].concat((old as unknown[]).slice(change[1]), change[2]) : change[0];
  if (change === null || typeof change !== "object") return change;
  const copy = (Array.isArray(old) ? old.slice() : { ...(old as Branch) }) as Branch;
  for (const [key, inner] of Object.entries(change)) {
    copy[key] = changed(copy[key], inner);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
}
