/** Bunker: steel, relays, sirens and wind. Only dawn and mercy are in a major key. */
import {
  bass,
  beep,
  bell,
  boom,
  brass,
  cardFlick,
  hiss,
  relay,
  stamp,
  steel,
  strings,
  vibes,
  wind,
} from "./instruments";
import { chord, melody, repeat } from "./notation";
import { after, type Cue, noise, tone } from "./synth";

function heartbeat(cue: Cue): void {
  melody(cue, bass, "A1 G1", 0.17, 0.22);
}

function birdsong(cue: Cue): void {
  tone(cue, { pitch: [2600, 3900, 3000], length: 0.11, level: 0.06, attack: 0.02, hold: 0.03 });
}

const SELECTION = {
  catastrophe(cue: Cue): void {
    boom(cue, 3);
    for (const horn of [1, 1.19]) {
      const pitch = [190, 520, 560, 330, 540, 420, 200].map((hertz) => hertz * horn);
      tone(cue, { wave: "sawtooth", pitch, cutoff: 1500, length: 4.4, level: 0.09, attack: 0.8, hold: 2.2 });
    }
  },
  reveal(cue: Cue): void {
    cardFlick(cue);
    relay(after(cue, 0.11));
    chord(after(cue, 0.12), steel, "D4", 0.6);
  },
  power(cue: Cue): void {
    relay(cue);
    const charge = { pitch: [70, 880], cutoff: [400, 5000], length: 0.55, attack: 0.35, hold: 0.1 };
    tone(cue, { ...charge, wave: "sawtooth", level: 0.15 });
    chord(after(cue, 0.48), vibes, "A5 E6", 0.7);
  },
  tally_vote(cue: Cue): void {
    relay(cue);
    chord(cue, steel, "G3", 0.25);
  },
  tally_void(cue: Cue): void {
    tone(cue, { wave: "square", pitch: [620, 70], cutoff: 1800, length: 0.4, level: 0.14, hold: 0.15 });
    hiss(cue, 0.3);
  },
  tie(cue: Cue): void {
    melody(cue, steel, "E4 Bb3 E4 Bb3", 0.26, 0.8);
  },
  exile(cue: Cue): void {
    repeat(cue, relay, 5, 0.08);
    wind(after(cue, 0.2), 1.3);
    const slam = after(cue, 1.1);
    boom(slam, 1.6);
    chord(after(slam, 0.02), steel, "E2", 2.2);
  },
  finding(cue: Cue): void {
    noise(cue, { band: [900, 3200, 700, 2200], resonance: 5, length: 1.5, level: 0.35, hold: 0.8 });
    melody(after(cue, 0.2), beep, "B5 B5 . B5 . . B5 B5", 0.09, 0.07);
    melody(after(cue, 1), vibes, "E4 Bb4", 0.2, 1.3);
  },
  notch_up(cue: Cue): void {
    relay(cue);
    melody(cue, vibes, "E5 A5", 0.07, 0.35);
  },
  notch_down(cue: Cue): void {
    relay(cue);
    melody(cue, steel, "Bb3 E3", 0.07, 0.35);
  },
  scarlet(cue: Cue): void {
    const klaxon = (blast: Cue): void => {
      tone(blast, {
        wave: "sawtooth",
        pitch: [300, 720],
        cutoff: 2600,
        length: 0.34,
        level: 0.17,
        hold: 0.24,
      });
    };
    repeat(cue, klaxon, 3, 0.34);
    stamp(after(cue, 1.02));
    chord(after(cue, 1.08), brass, "C3 Db4 Gb4", 1.4);
  },
};

const NIGHTS = {
  nightfall(cue: Cue): void {
    relay(cue);
    tone(cue, {
      wave: "sawtooth",
      pitch: [200, 60, 45],
      cutoff: [1400, 200],
      length: 1.6,
      level: 0.18,
      hold: 0.4,
    });
    wind(after(cue, 0.3), 3);
    chord(after(cue, 0.4), strings, "D2 A2 F3", 3);
    chord(after(cue, 1), steel, "D3 Ab3", 1.4);
  },
  attempt(cue: Cue): void {
    repeat(cue, heartbeat, 3, 0.45);
  },
  success(cue: Cue): void {
    melody(cue, steel, "D4 A4 D5", 0.09, 0.7);
  },
  failure(cue: Cue): void {
    melody(cue, beep, "Eb3 A2", 0.2, 0.3);
  },
  wound(cue: Cue): void {
    noise(cue, { band: [5000, 900], resonance: 2, length: 0.2, level: 0.5 });
    stamp(after(cue, 0.04));
    repeat(after(cue, 0.4), heartbeat, 2, 0.55);
  },
  death(cue: Cue): void {
    melody(cue, beep, "B5 . B5", 0.22, 0.1);
    tone(after(cue, 1), { pitch: 988, length: 1.8, level: 0.08, hold: 0.9 });
    chord(after(cue, 1), bell, "D2 D3", 3);
  },
  damage(cue: Cue): void {
    boom(cue, 1.3);
    melody(after(cue, 0.14), steel, "Ab2 . D3 G2 . . Db3", 0.07, 0.4);
    hiss(after(cue, 0.4), 1.1);
  },
  council(cue: Cue): void {
    repeat(cue, stamp, 3, 0.24);
    chord(after(cue, 0.5), strings, "G2 D3 A3", 1.8);
  },
  admit(cue: Cue): void {
    repeat(cue, relay, 3, 0.12);
    hiss(after(cue, 0.3), 0.7);
    melody(after(cue, 0.6), vibes, "D4 Gb4 A4 D5", 0.13, 1.2);
  },
};

const DAWN = {
  dawn_held(cue: Cue): void {
    chord(cue, strings, "D3 A3 D4 Gb4", 4.4);
    melody(after(cue, 0.7), brass, "A3 D4 E4", 0.36, 0.5);
    chord(after(cue, 1.8), brass, "Gb4 A4 D5", 2.2);
    repeat(after(cue, 2.9), birdsong, 3, 0.15);
    repeat(after(cue, 3.7), birdsong, 2, 0.13);
  },
  dawn_fallen(cue: Cue): void {
    wind(cue, 4.5);
    chord(cue, strings, "D2 D3 F3", 4.4);
    melody(after(cue, 0.4), bell, "A3 G3 Eb3 D3", 0.7, 2);
  },
  fate_lived(cue: Cue): void {
    melody(cue, bell, "A4 D5 Gb5", 0.14, 1.2);
  },
  fate_died(cue: Cue): void {
    melody(cue, bell, "F3 D3", 0.34, 1.7);
  },
};

export const BUNKER_SCORES = { ...SELECTION, ...NIGHTS, ...DAWN };
