/** Tunes are written as note names: "C4 Eb4 G4", with "." for a rest. */
import { after, type Cue, type Score } from "./synth";

export type Instrument = (cue: Cue, pitch: number, length: number) => void;

const OCTAVE = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];

function pitchOf(note: string): number {
  const semitone = OCTAVE.indexOf(note.slice(0, -1));
  if (semitone < 0) throw new RangeError(`Not a note: ${note}`);
  const octavesFromA4 = Number(note.slice(-1)) - 4 + (semitone - OCTAVE.indexOf("A")) / 12;
  return 440 * 2 ** octavesFromA4;
}

/** Notes one after another, `step` seconds apart, each ringing for `length`. */
export function melody(cue: Cue, instrument: Instrument, notes: string, step: number, length: number): void {
  notes.split(" ").forEach((note, beat) => {
    if (note !== ".") instrument(after(cue, beat * step), pitchOf(note), length);
  });
}

/** Slightly strummed, so that the notes' attacks do not pile up into one peak. */
export function chord(cue: Cue, instrument: Instrument, notes: string, length: number): void {
  melody(cue, instrument, notes, 0.007, length);
}

export function repeat(cue: Cue, score: Score, times: number, step: number): void {
  for (let beat = 0; beat < times; beat++) score(after(cue, beat * step));
}
