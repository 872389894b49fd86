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

interface Props {
  beat: Beat;
  /** The typed line that opens the beat. */
  cause: string;
  /** The stamp that closes it, at this share of the beat, with this sound. */
  effect: string;
  at: number;
  sound?: SoundName;
  navy?: boolean;
  children: ComponentChildren;
}

/** The frame of every beat: a typed line, the exhibits, and then the stamp. */
export function Scene({ beat, cause, effect, at, sound, navy, children }: Props) {
  const isStamped = useStep(beat, [at]) > 0;
  useSound(beat, sound, at);
  return (
    <section class="spy-scene">
      <h2 class="spy-cause">{cause}</h2>
      <div class="spy-exhibits">{children}</div>
      <div class="spy-effect" aria-live="polite">
        {isStamped && (
          <p>
            <Stamp navy={navy}>{effect}</Stamp>
          </p>
        )}
      </div>
    </section>
  );
}
