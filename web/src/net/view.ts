import type { View as ServerView } from "../generated/room";
import type { Beat } from "../ui/beats";

/** What the view of every game holds. */
export interface GameView {
  id: string;
  phase: string;
  awaited: string[];
  beats: Beat[];
}

export type View = Omit<ServerView, "game"> & { game: GameView | null };
export type Command = Record<string, unknown>;

type Path = (string | number)[];
export type Step = [Path] | [Path, unknown] | [Path, number, unknown[]];

/** A new view that shares whatever the steps left alone. */
export const patched = (view: View, steps: Step[]): View =>
  steps.reduce((node, step) => apply(node, step[0], step) as View, view);

function apply(node: unknown, [key, ...deeper]: Path, step: Step): unknown {
  if (key === undefined)
    return step.length === 3 ? (node as unknown[]).slice(step[1]).concat(step[2]) : step[1];
  const copy = (Array.isArray(node) ? node.slice() : { ...(node as object) }) as Record<string, unknown>;
  if (step.length === 1 && !deeper.length) delete copy[key];
  else copy[key] = apply(copy[key], deeper, step);
  return copy;
}
