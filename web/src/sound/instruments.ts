/** The band and the props. Low sounds carry overtones, since a television's speakers have no bass. */
import type { Instrument } from "./notation";
import { after, type Cue, noise, type Score, tone } from "./synth";

/** Something struck: its overtones, as multiples of the pitch, are quieter and shorter as they rise. */
function struck(overtones: number[], level: number): Instrument {
  return (cue, pitch, length) => {
    overtones.forEach((ratio, rank) => {
      tone(cue, { pitch: pitch * ratio, length: length / (1 + rank / 2), level: level / (1 + rank) });
    });
  };
}

export const vibes = struck([1, 4], 0.2);
export const bell = struck([1, 2, 2.4, 3, 4.5], 0.17);
export const steel = struck([1, 2.76, 3.93, 5.4, 8.93], 0.2);

export const bass: Instrument = (cue, pitch, length) => {
  tone(cue, { wave: "sawtooth", pitch, cutoff: [1100, 160], length, level: 0.3, hold: length / 5 });
};

export const brass: Instrument = (cue, pitch, length) => {
  const breath = { cutoff: [900, 3600, 2200, 1400, 700], length, attack: 0.02, hold: length / 2 };
  tone(cue, { ...breath, wave: "sawtooth", pitch, level: 0.07 });
  tone(cue, { ...breath, wave: "sawtooth", pitch: pitch * 1.006, level: 0.04 });
};

export const guitar: Instrument = (cue, pitch, length) => {
  const pluck = { wave: "square" as const, pitch, cutoff: [3200, 500], length };
  tone(cue, { ...pluck, level: 0.14 });
  tone(after(cue, 0.11), { ...pluck, level: 0.04 });
};

export const strings: Instrument = (cue, pitch, length) => {
  for (const drift of [0.996, 1.004]) {
    const swell = { length, level: 0.045, attack: length / 4, hold: length / 4 };
    tone(cue, { ...swell, wave: "sawtooth", pitch: pitch * drift, cutoff: [500, 1800, 500] });
  }
};

export const beep: Instrument = (cue, pitch, length) => {
  tone(cue, { wave: "square", pitch, cutoff: 2400, length, level: 0.12, hold: length * 0.6 });
};

export const snare: Score = (cue) => {
  noise(cue, { band: 2600, resonance: 0.6, length: 0.14, level: 0.3 });
  tone(cue, { pitch: [230, 170], length: 0.08, level: 0.12 });
};

export const cymbal: Score = (cue) => {
  noise(cue, { filter: "highpass", band: 6000, length: 1.6, level: 0.14 });
};

export const typewriterKey: Score = (cue) => {
  noise(cue, { band: 3400, resonance: 2, length: 0.035, level: 0.6 });
  tone(after(cue, 0.012), { wave: "triangle", pitch: [420, 180], length: 0.05, level: 0.22 });
};

export const stamp: Score = (cue) => {
  tone(cue, { wave: "triangle", pitch: [210, 55], length: 0.24, level: 0.42 });
  noise(cue, { filter: "lowpass", band: [2200, 300], length: 0.13, level: 0.36 });
};

export const cardFlick: Score = (cue) => {
  noise(cue, { band: [1400, 5200], length: 0.12, level: 0.42, attack: 0.04 });
};

export const relay: Score = (cue) => {
  noise(cue, { band: 1700, resonance: 4, length: 0.04, level: 0.8 });
  tone(cue, { wave: "square", pitch: [160, 90], cutoff: 900, length: 0.06, level: 0.16 });
};

export function boom(cue: Cue, length: number): void {
  tone(cue, { wave: "triangle", pitch: [120, 40, 30], length, level: 0.34 });
  noise(cue, { filter: "lowpass", band: [1600, 240, 90], length, level: 0.45 });
}

export function wind(cue: Cue, length: number): void {
  noise(cue, {
    band: [300, 900, 450, 700],
    resonance: 6,
    length,
    level: 0.5,
    attack: length / 3,
    hold: length / 4,
  });
}

export function hiss(cue: Cue, length: number): void {
  noise(cue, { band: [5200, 2400], length, level: 0.2, attack: 0.05, hold: length / 4 });
}
