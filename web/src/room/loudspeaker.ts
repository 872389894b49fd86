import { useEffect, useLayoutEffect } from "preact/hooks";
import { Cell, useCell } from "../base/cell";
import { serverNow } from "../base/time";
import { isUnlocked, setVolume, unlock } from "../sound";
import { audibleSince } from "../ui/beats";
import { useRoom } from "./context";

/** Browsers keep it shut until a click or a key. */
export const loudspeakerOpen = new Cell(false);

/** Makes this page the one that sounds, at the host's volume. True once it can be heard. */
export function useLoudspeaker(): boolean {
  const { volume, muted } = useRoom().room.sound;
  useEffect(() => setVolume(muted ? 0 : volume / 100), [volume, muted]);
  useLayoutEffect(() => {
    const switchOn = () => {
      unlock();
      loudspeakerOpen.set(true);
    };
    audibleSince.set(serverNow());
    loudspeakerOpen.set(isUnlocked());
    for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, switchOn);
    return () => {
      audibleSince.set(null);
      for (const gesture of ["click", "keydown"]) document.removeEventListener(gesture, switchOn);
    };
  }, []);
  return useCell(loudspeakerOpen);
}
