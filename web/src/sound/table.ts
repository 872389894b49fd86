/** Sounds of the evening, whichever game is on. */
import { brass, cardFlick, cymbal, snare, vibes } from "./instruments";
import { chord, melody, repeat } from "./notation";
import { after, type Cue, tone } from "./synth";

export const TABLE_SCORES = {
  join(cue: Cue): void {
    melody(cue, vibes, "G4 C5 E5", 0.07, 0.7);
  },
  reaction(cue: Cue): void {
    tone(cue, { pitch: [380, 1300], length: 0.13, level: 0.2, attack: 0.015 });
    tone(after(cue, 0.08), { pitch: [620, 1900], length: 0.13, level: 0.16, attack: 0.015 });
  },
  deal(cue: Cue): void {
    repeat(cue, cardFlick, 6, 0.11);
  },
  podium(cue: Cue): void {
    repeat(cue, snare, 12, 0.055);
    melody(after(cue, 0.7), brass, "G4 G4 G4 C5 . G4 C5", 0.14, 0.2);
    const finale = after(cue, 1.75);
    chord(finale, brass, "C3 G4 C5 E5", 1.6);
    cymbal(finale);
  },
};
