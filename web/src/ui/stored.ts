import { useState } from "preact/hooks";
import { device } from "../base/storage";

/**
 * State that this device keeps through a reload. It starts again from `initial` when `scope` changes,
 * so one slot holds this round's notes and last round's do not pile up.
 */
export function useStored<T>(slot: string, scope: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState<unknown>();
  const kept = device.get<{ scope: string; value: T } | null>(slot, null);
  const keep = (value: T) => {
    device.set(slot, { scope, value });
    redraw({});
  };
  return [kept?.scope === scope ? kept.value : initial, keep];
}
