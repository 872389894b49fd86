import type { SpyView } from "../../../generated/spy";
import { useSecondsLeft } from "../../../kit";

/** The share of a round by which its first question has surely been asked. */
const OPENING = 0.1;

/** Who asks first, until the round is under way: questions take no tap, so only the clock can tell. */
export function useFirstAsker({ phase, clock, round_length, have_accused, order }: SpyView) {
  const isEarly = useSecondsLeft(clock) * 1000 > round_length * (1 - OPENING);
  return phase === "talk" && isEarly && !have_accused.length ? order[0] : undefined;
}

export const areQuestionsOn = ({ result, search }: SpyView): boolean => !result && !search;

/** Everyone has had a turn in the final search, which now goes round until the host ends it. */
export const isSearchRepeating = ({ phase, search }: SpyView): boolean =>
  phase === "final" && search?.without_turn.length === 0;
