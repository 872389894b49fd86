/** The loudspeaker. Browsers keep it shut until a gesture, and sounds asked for before then are dropped. */
import { setNarratorVolume } from "./narrator";
import { SOUNDS, type SoundName } from "./sounds";

export type { SoundName };

interface Speaker {
  ctx: AudioContext;
  input: AudioNode;
  master: GainNode;
}

interface AudioSupport {
  AudioContext?: typeof AudioContext;
  webkitAudioContext?: typeof AudioContext;
}

/** Time for a slow television to build a sound before its first note is due. */
const LEAD_SECONDS = 0.03;
let speaker: Speaker | undefined;
let gain = 1;

/** Call from a tap or a key press. */
export function unlock(): void {
  speaker = speaker ?? openSpeaker();
  void speaker?.ctx.resume();
}

/** True from the moment of `unlock()`, though the browser starts the context a little later. */
export function isUnlocked(): boolean {
  return speaker !== undefined;
}

export function play(name: SoundName): void {
  // A suspended context would save the sounds up and play them all at once.
  if (speaker?.ctx.state !== "running") return;
  SOUNDS[name](speaker.ctx, speaker.input, speaker.ctx.currentTime + LEAD_SECONDS);
}

/** From 0 (mute) to 1, for the sounds and the narrator alike. */
export function setVolume(volume: number): void {
  // Squared, so that equal steps sound about equal.
  gain = volume ** 2;
  if (speaker) speaker.master.gain.value = gain;
  setNarratorVolume(volume);
}

function openSpeaker(): Speaker | undefined {
  const support: AudioSupport = window;
  const Context = support.AudioContext ?? support.webkitAudioContext;
  if (!Context) return undefined;
  const ctx = new Context();
  // Each sound has headroom of its own; the compressor is for several at once.
  const input = ctx.createDynamicsCompressor();
  const master = ctx.createGain();
  master.gain.value = gain;
  input.connect(master);
  master.connect(ctx.destination);
  return { ctx, input, master };
}
