import type { ComponentChildren } from "preact";
import type { Beat, SpyTypes, SpyView } from "../../../generated/spy";
import { type SoundName, useSound, useStep } from "../../../kit";
import { Stamp } from "../parts";
import "./scene.css";
import "./exhibits.css";
import "./phone.css";

export type Kind = SpyTypes["event"]["kind"];

export interface BeatProps<K extends Kind> {
  game: SpyView;
  beat: Beat;
  event: Extract<SpyTypes["event"], { kind: K }>;
}

/** Every beat has one rhythm, in shares of its length: a lead, a twist, and the stamp. */
export const [LEAD, TWIST, STAMP] = [0.2, 0.45, 0.68];

export const useIsPast = (beat: Beat, share: number): boolean => useStep(beat, [share]) > 0;

interface Props {
  beat: Beat;
  /** The typed line that opens the beat. */
  cause: string;
  /** The stamp that closes it, with this sound. */
  effect: string;
  sound?: SoundName;
  navy?: boolean;
  children: ComponentChildren;
}

/** The frame of every beat: a typed line, the exhibits, and then the stamp. */
export function Scene({ beat, cause, effect, sound, navy, children }: Props) {
  useSound(beat, sound, STAMP);
  return (
    <section class="spy-scene">
      <h2 class="spy-cause">{cause}</h2>
      <div class="spy-exhibits">{children}</div>
      <div class="spy-effect" aria-live="polite">
        {useIsPast(beat, STAMP) && (
          <p>
            <Stamp navy={navy}>{effect}</Stamp>
          </p>
        )}
      </div>
    </section>
  );
}
