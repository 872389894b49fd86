import type { VNode } from "preact";
import type { Beat, SpyView } from "../../../generated/spy";
import { Backdrop, type Setting } from "../parts";
import { Guessed, MatchOver, Unmasked } from "./ending";
import { Dealt, MovedOn, SearchEnded, TalkBegan, TimeUp } from "./round";
import type { BeatProps, Kind } from "./Scene";
import { Accused, Acquitted, Convicted, Withdrawn } from "./trial";

/** A setting depends on the kind of beat alone, so it never tells who won. */
const SCENES: { [K in Kind]: [(props: BeatProps<K>) => VNode, Setting] } = {
  dealt: [Dealt, "desk"],
  talk_began: [TalkBegan, "calm"],
  accused: [Accused, "alarm"],
  acquitted: [Acquitted, "calm"],
  convicted: [Convicted, "alarm"],
  withdrawn: [Withdrawn, "calm"],
  moved_on: [MovedOn, "calm"],
  time_up: [TimeUp, "alarm"],
  search_ended: [SearchEnded, "night"],
  guessed: [Guessed, "alarm"],
  unmasked: [Unmasked, "night"],
  match_over: [MatchOver, "parade"],
};

export function BeatBackdrop({ beat }: { beat: Beat }) {
  return <Backdrop setting={SCENES[beat.event.kind][1]} />;
}

/** A beat, the same on the screen and on a phone: neither can be ahead of the other. */
export function BeatScene({ game, beat }: { game: SpyView; beat: Beat }) {
  const Staged = SCENES[beat.event.kind][0] as (props: BeatProps<Kind>) => VNode;
  return <Staged key={beat.id} game={game} beat={beat} event={beat.event} />;
}
