import type { ComponentChildren } from "preact";
import type { Beat } from "../../../generated/bunker";
import { Art, classes, useNarration, useSound } from "../../../kit";
import type { SoundName } from "../../../sound";
import "./staging.css";

/** What a beat's scene is given. */
export interface Moment<E> {
  beat: Beat;
  event: E;
}

/** The share of the beat that has passed after so many seconds. */
export const shareAt = (beat: Beat, seconds: number): number =>
  (seconds * 1000) / (beat.ends_at - beat.starts_at);

export function Sound({ beat, name, at }: { beat: Beat; name: SoundName; at?: number }) {
  useSound(beat, name, at);
  return null;
}

const SPOKEN_LETTERS_A_MS = 0.015;

interface NarrationProps {
  beat: Beat;
  text: string;
  at?: number;
  /** Nothing is read after it, so it may outlast its beat. */
  whole?: boolean;
}

/** The next beat cuts the voice off, so it reads only the sentences that it has time for, and always one. */
export function Narration({ beat, text, at = 0, whole }: NarrationProps) {
  const letters = (beat.ends_at - beat.starts_at) * (1 - at) * SPOKEN_LETTERS_A_MS;
  const sentences = text.match(/.+?(?:[.!?…]+[»”]?(?= )|$)/g) ?? [];
  const inTime = sentences.filter(
    (_, index) => index === 0 || sentences.slice(0, index + 1).join("").length <= letters,
  );
  useNarration(beat, whole ? text : inTime.join(""), at);
  return null;
}

export const Rays = () => <Art name="bunker/rays" class="cover bs-rays" />;

export function Stamp({
  tone,
  children,
}: {
  tone?: "good" | "bad" | "scarlet";
  children: ComponentChildren;
}) {
  return <span class={classes("bs-stamp display", tone && `bs-${tone}`)}>{children}</span>;
}
