import type { VNode } from "preact";
import type { Beat, SpyView } from "../../../generated/spy";
import { Guessed, MatchOver, Unmasked } from "./ending";
import { Dealt, MovedOn, SearchEnded, TalkBegan, TimeUp } from "./round";
import type { BeatProps, Kind } from "./Scene";
import { Accused, Acquitted, Convicted, Withdrawn } from "./trial";

const SCENES: { [K in Kind]: (props: BeatProps<K>) => VNode } = {
  dealt: Dealt,
  talk_began: TalkBegan,
  accused: Accused,
  acquitted: Acquitted,
  convicted: Convicted,
  withdrawn: Withdrawn,
  moved_on: MovedOn,
  time_up: TimeUp,
  search_ended: SearchEnded,
  guessed: Guessed,
  unmasked: Unmasked,
  match_over: MatchOver,
};

/** A beat, the same on the screen and on a phone: neither can be ahead of the other. */
export function BeatScene({ game, beat }: { game: SpyView; beat: Beat }) {
  const Staged = SCENES[beat.event.kind] as (props: BeatProps<Kind>) => VNode;
  return <Staged key={beat.id} game={game} beat={beat} event={beat.event} />;
}
