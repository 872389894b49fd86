/** Spy: an office with a typewriter and a rubber stamp, and a jazz band next door. */
import { bass, bell, brass, cymbal, guitar, snare, stamp, typewriterKey, vibes } from "./instruments";
import { chord, melody, repeat } from "./notation";
import { after, type Cue, noise, tone } from "./synth";

export const SPY_SCORES = {
  tick(cue: Cue): void {
    tone(cue, { pitch: [1250, 1050], length: 0.07, level: 0.26 });
    noise(cue, { band: 4200, length: 0.02, level: 0.25 });
  },
  clock_starts(cue: Cue): void {
    stamp(cue);
    melody(after(cue, 0.12), bass, "D2 F2 A2 C3", 0.16, 0.35);
  },
  page_turned(cue: Cue): void {
    noise(cue, { band: 2600, length: 0.22, level: 0.3 });
    melody(after(cue, 0.1), vibes, "D4 G4", 0.1, 0.5);
  },
  file_closed(cue: Cue): void {
    stamp(cue);
    melody(after(cue, 0.15), guitar, "A3 F3 D3", 0.22, 0.6);
  },
  time_up(cue: Cue): void {
    const hammer = (strike: Cue): void => {
      melody(strike, bell, "A5 C6", 0.04, 0.4);
    };
    repeat(cue, hammer, 12, 0.08);
  },
  accusation(cue: Cue): void {
    stamp(cue);
    chord(after(cue, 0.12), brass, "D3 A3 F4", 0.18);
    chord(after(cue, 0.36), brass, "Eb3 A3 Gb4 D5", 1.1);
  },
  vote_for(cue: Cue): void {
    typewriterKey(cue);
    melody(after(cue, 0.05), vibes, "A4 E5", 0.08, 0.4);
  },
  vote_against(cue: Cue): void {
    stamp(cue);
    melody(after(cue, 0.08), bass, "Bb2 E2", 0.14, 0.45);
  },
  acquitted(cue: Cue): void {
    melody(cue, brass, "F4 E4 Eb4", 0.24, 0.26);
    const sigh = { pitch: [294, 300, 286, 292, 262], cutoff: [600, 1800, 600, 1500, 400] };
    tone(after(cue, 0.72), { ...sigh, wave: "sawtooth", length: 1, level: 0.14, attack: 0.03, hold: 0.5 });
  },
  convicted(cue: Cue): void {
    repeat(cue, stamp, 2, 0.16);
    chord(after(cue, 0.32), brass, "D2 A2 D3 F3", 1.2);
  },
  withdrawn(cue: Cue): void {
    melody(cue, vibes, "E5 C5 A4 E4", 0.09, 0.5);
  },
  unmasked(cue: Cue): void {
    repeat(cue, snare, 10, 0.05);
    const hit = after(cue, 0.56);
    chord(hit, brass, "C3 G3 Eb4 B4 D5", 1.5);
    cymbal(hit);
  },
  guess(cue: Cue): void {
    repeat(cue, typewriterKey, 4, 0.09);
    repeat(after(cue, 0.46), typewriterKey, 3, 0.11);
    chord(after(cue, 0.85), bell, "E6", 1);
  },
  civilians_win(cue: Cue): void {
    melody(cue, bass, "F2 A2 C3 D3 F2", 0.24, 0.4);
    melody(cue, brass, "C4 . D4 F4 . G4 Ab4 A4", 0.12, 0.17);
    chord(after(cue, 0.96), brass, "A3 D4 G4 C5", 1.2);
    cymbal(after(cue, 0.96));
  },
  spy_wins(cue: Cue): void {
    melody(cue, guitar, "D3 . F3 Ab3 . A3 . F3 Db3", 0.12, 0.5);
    chord(after(cue, 1.2), bass, "D2", 1.4);
    melody(after(cue, 1.2), vibes, "F4 A4 Db5 E5", 0.06, 1.8);
  },
};
