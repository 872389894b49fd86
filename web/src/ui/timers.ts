import { useEffect, useReducer, useState } from "preact/hooks";
import { serverNow } from "../base/time";

const SETTLING_MS = 300;

/** Server time, drawn again as each of these moments passes. */
export function useNowAt(moments: readonly number[]): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const now = serverNow();
  const next = Math.min(...moments.filter((moment) => moment > now));
  useEffect(() => {
    if (!Number.isFinite(next)) return;
    const timer = setTimeout(redraw, next - serverNow());
    return () => clearTimeout(timer);
  });
  return now;
}

/** Counts up this often, in step on every device: for things that take turns on a screen. */
export function useTurn(everyMs: number): number {
  const turn = Math.floor(serverNow() / everyMs);
  useNowAt([(turn + 1) * everyMs]);
  return turn;
}

/** False for a moment after `key` changes: a tap that lands then was meant for what stood there before. */
export function useSettled(key: string, ms = SETTLING_MS): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return settled === key;
}
