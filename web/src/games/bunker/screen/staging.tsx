import type { ComponentChildren } from "preact";
import type { Beat } from "../../../generated/bunker";
import { Art, classes, useNarration, useSound, useStep } from "../../../kit";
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

/** A quoted card is never cut, whatever full stops it holds. */
const sentencesOf = (text: string): string[] =>
  text.match(/(?:«[^»]*»|“[^”]*”|.)+?(?:[.!?…]+(?= )|$)/g) ?? [];

/** `count` shares of a beat, evenly from one until the other. */
export const spread = (count: number, from: number, until: number): number[] =>
  Array.from({ length: count }, (_, index) => from + ((until - from) * index) / count);

interface SentencesProps {
  beat: Beat;
  text: string;
  from?: number;
  until: number;
}

/** Sentence by sentence, a little ahead of the reader, so that no eye jumps to the punch line. */
export function Sentences({ beat, text, from = 0, until }: SentencesProps) {
  const sentences = sentencesOf(text);
  const shareOf = (index: number) =>
    from + ((until - from) * sentences.slice(0, index).join("").length) / text.length;
  const told = useStep(
    beat,
    sentences.map((_, index) => shareOf(index)),
  );
  return (
    <p>
      {sentences.map((sentence, index) => (
        <span key={index} class={index < told ? "bs-said" : "unplayed"}>
          {sentence}
        </span>
      ))}
    </p>
  );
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
  const sentences = sentencesOf(text);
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
