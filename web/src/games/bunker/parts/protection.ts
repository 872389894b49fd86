import type { CastVote } from "../../../generated/bunker";
import { t } from "../../../kit";

/** A player's own shield costs them their vote. Another's protection does not. */
export function protectionOf(player: string, name: string, votes: readonly CastVote[]): string {
  const costsVote = votes.some((vote) => vote.voter === player && vote.void === "own_shield");
  return t(costsVote ? "bunker-shielded" : "bunker-protected", { name });
}
