/** The two raw materials of every sound: a shaped tone and a shaped noise. */

/** Where and when to play. Times are in seconds, pitches in hertz. */
export interface Cue {
  ctx: BaseAudioContext;
  out: AudioNode;
  at: number;
}

export type Score = (cue: Cue) => void;

/** A steady frequency, or several to glide through in equal steps. */
type Contour = number | number[];

interface Envelope {
  length: number;
  level: number;
  attack?: number;
  /** How long the full level lasts before it dies away. */
  hold?: number;
}

interface Tone extends Envelope {
  pitch: Contour;
  wave?: OscillatorType;
  cutoff?: Contour;
}

interface Noise extends Envelope {
  band: Contour;
  filter?: BiquadFilterType;
  resonance?: number;
}

/** An exponential ramp cannot reach zero. */
const INAUDIBLE = 0.001;
const NOISE_SECONDS = 2;
const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

export function after(cue: Cue, seconds: number): Cue {
  return { ...cue, at: cue.at + seconds };
}

export function tone(cue: Cue, shape: Tone): void {
  const source = cue.ctx.createOscillator();
  source.type = shape.wave ?? "sine";
  glide(cue, source.frequency, shape.pitch, shape.length);
  const filter = cue.ctx.createBiquadFilter();
  glide(cue, filter.frequency, shape.cutoff ?? 9000, shape.length);
  sound(cue, source, filter, shape);
}

export function noise(cue: Cue, shape: Noise): void {
  const source = cue.ctx.createBufferSource();
  source.buffer = whiteNoise(cue.ctx);
  source.loop = true;
  const filter = cue.ctx.createBiquadFilter();
  filter.type = shape.filter ?? "bandpass";
  filter.Q.value = shape.resonance ?? 1;
  glide(cue, filter.frequency, shape.band, shape.length);
  sound(cue, source, filter, shape);
}

function sound(cue: Cue, source: AudioScheduledSourceNode, filter: AudioNode, envelope: Envelope): void {
  const { length, level, attack = 0.003, hold = 0 } = envelope;
  const amplifier = cue.ctx.createGain();
  // A gain starts at 1, which would let the first sample through as a click.
  amplifier.gain.value = 0;
  amplifier.gain.setValueAtTime(0, cue.at);
  amplifier.gain.linearRampToValueAtTime(level, cue.at + attack);
  amplifier.gain.setValueAtTime(level, cue.at + attack + hold);
  amplifier.gain.exponentialRampToValueAtTime(INAUDIBLE, cue.at + length);
  source.connect(filter);
  filter.connect(amplifier);
  amplifier.connect(cue.out);
  source.start(cue.at);
  source.stop(cue.at + length);
}

function glide(cue: Cue, frequency: AudioParam, contour: Contour, length: number): void {
  const steps = typeof contour === "number" ? [contour] : contour;
  steps.forEach((hertz, step) => {
    if (step === 0) frequency.setValueAtTime(hertz, cue.at);
    else frequency.exponentialRampToValueAtTime(hertz, cue.at + (length * step) / (steps.length - 1));
  });
}

function whiteNoise(ctx: BaseAudioContext): AudioBuffer {
  let buffer = noiseBuffers.get(ctx);
  if (!buffer) {
    buffer = ctx.createBuffer(1, NOISE_SECONDS * ctx.sampleRate, ctx.sampleRate);
    const samples = buffer.getChannelData(0);
    // A fixed sequence (Park-Miller), so that a sound peaks at the same level every time.
    let state = 1;
    for (let i = 0; i < samples.length; i++) {
      state = (state * 48271) % 0x7fffffff;
      samples[i] = state / 0x40000000 - 1;
    }
    noiseBuffers.set(ctx, buffer);
  }
  return buffer;
}
