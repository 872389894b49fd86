/** Every sound by name, playable on a live audio context or an offline one. */
import { BUNKER_SCORES } from "./bunker";
import { SPY_SCORES } from "./spy";
import { TABLE_SCORES } from "./table";

const SCORES = { ...TABLE_SCORES, ...SPY_SCORES, ...BUNKER_SCORES };

export type SoundName = keyof typeof SCORES;
type Sound = (ctx: BaseAudioContext, out: AudioNode, at: number) => void;

export const SOUNDS = {} as Record<SoundName, Sound>;
for (const name of Object.keys(SCORES) as SoundName[]) {
  SOUNDS[name] = (ctx, out, at) => {
    SCORES[name]({ ctx, out, at });
  };
}
