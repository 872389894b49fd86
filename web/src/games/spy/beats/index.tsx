import type { VNode } from "preact";
import type { Beat, SpyView } from "../../../generated/spy";
import { Backdrop, type Setting, settingOf } from "../parts";
import { Guessed, MatchOver, Unmasked } from "./ending";
import { Dealt, MovedOn, SearchEnded, TalkBegan, TimeUp } from "./round";
import { type BeatProps, type Kind, STAMP, TWIST, useIsPast } from "./Scene";
import { Accused, Acquitted, Convicted, Withdrawn } from "./trial";

/** A beat opens in the setting of its kind, which tells nothing of how it ends. */
const SCENES: { [K in Kind]: [(props: BeatProps<K>) => VNode, Setting] } = {
  dealt: [Dealt, "desk"],
  talk_began: [TalkBegan, "calm"],
  accused: [Accused, "alarm"],
  acquitted: [Acquitted, "alarm"],
  convicted: [Convicted, "alarm"],
  withdrawn: [Withdrawn, "calm"],
  moved_on: [MovedOn, "calm"],
  time_up: [TimeUp, "alarm"],
  search_ended: [SearchEnded, "night"],
  guessed: [Guessed, "alarm"],
  unmasked: [Unmasked, "night"],
  match_over: [MatchOver, "night"],
};

function useSetting(beat: Beat): Setting {
  const { event } = beat;
  const [isTwisted, isStamped] = [useIsPast(beat, TWIST), useIsPast(beat, STAMP)];
  if (event.kind === "acquitted" && isTwisted) return "calm";
  if (event.kind === "match_over" && isTwisted) return "parade";
  if (event.kind === "unmasked" && isStamped) return settingOf(event.winner);
  return SCENES[event.kind][1];
}

export function BeatBackdrop({ beat }: { beat: Beat }) {
  return <Backdrop setting={useSetting(beat)} />;
}

/** A beat, the same on the screen and on a phone: neither can be ahead of the other. */
export function BeatScene({ game, beat }: { game: SpyView; beat: Beat }) {
  const Staged = SCENES[beat.event.kind][0] as (props: BeatProps<Kind>) => VNode;
  return <Staged key={beat.id} game={game} beat={beat} event={beat.event} />;
}
