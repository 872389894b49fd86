import { useEffect, useRef, useState } from "preact/hooks";
import type { Beat } from "../base/time";
import { language } from "../base/words";
import { play, type SoundName } from "../sound";
import { narrate } from "../sound/narrator";
import { useBeat, useCue } from "../ui/beats";
import { useStored } from "../ui/stored";
import { useRoom } from "./context";

/** Notes and cross-outs: kept on this phone for this seat, until the game or `scope` changes. */
export function usePrivate<T>(name: string, initial: T, scope = ""): [T, (value: T) => void] {
  const { room, myId } = useRoom();
  return useStored(`${name}:${myId}`, `${room.code}:${room.game_number}:${scope}`, initial);
}

export function useSound(beat: Beat | undefined, sound: SoundName | undefined, share = 0): void {
  useCue(beat, () => sound && play(sound), share);
}

/** Read the text aloud, if the host has turned narration on. Show it as well. */
export function useNarration(beat: Beat | undefined, text: string, share = 0): void {
  const { room } = useRoom();
  useCue(beat, () => room.sound.narration && narrate(text, language.value), share);
}

/** Call back for each item that arrives while the page is open, and for none that was there before. */
export function useArrivals<T>(
  items: readonly T[],
  keyOf: (item: T) => unknown,
  onArrival: (item: T) => void,
): void {
  const known = useRef<unknown[]>();
  useEffect(() => {
    const before = known.current;
    known.current = items.map(keyOf);
    if (before) items.filter((item) => !before.includes(keyOf(item))).forEach(onArrival);
  }, [items]);
}

/** Settings that show a change at once, so that a second quick tap builds on the first. */
export function useDraft<T extends object>(
  stored: T,
  save: (next: T) => unknown,
): [T, (change: Partial<T>) => void] {
  const [draft, setDraft] = useState<T | null>(null);
  const change = async (part: Partial<T>) => {
    const next = { ...(draft ?? stored), ...part };
    setDraft(next);
    await save(next);
    setDraft((latest) => (latest === next ? null : latest));
  };
  return [draft ?? stored, change];
}

/** Those awaited while offline. Nobody during a beat: who is awaited next could give its ending away. */
export function useMissing(): string[] {
  const { room, game, guest } = useRoom();
  if (useBeat(game?.beats ?? []) || room.paused || !game) return [];
  return game.awaited.filter((id) => guest(id).online === false);
}
