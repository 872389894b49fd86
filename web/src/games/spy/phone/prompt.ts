import type { SpyMe, SpyView } from "../../../generated/spy";
import { t, useRoom } from "../../../kit";
import { gainOf, isSearchRepeating, useLastSeconds } from "../parts";

const SHORT_LIST = 36;

/** What to do now, or who is awaited. It never looks at the card, so it is the same for the spy. */
export function usePrompt(game: SpyView, me: SpyMe | null): string {
  const { name, names, guest, isHost } = useRoom();
  const isHurried = useLastSeconds(game.clock) > 0;
  const isPlaying = me !== null && game.order.includes(me.id);
  const isAwaited = me !== null && game.awaited.includes(me.id);
  const some = (ids: string[]) => names(ids, names(ids, 3).length > SHORT_LIST ? 2 : 3);
  const waiting = t("waiting-for", { names: some(game.awaited) });
  const gain = game.result && me ? gainOf(game.result, me.id) : 0;
  if (game.players_needed) return t("spy-line-short", { needed: game.players_needed });
  switch (game.phase) {
    case "deal":
      return isAwaited ? t("spy-prompt-look") : waiting;
    case "talk":
      if (!isPlaying) return t("spy-prompt-watch");
      return t(isHurried ? "spy-prompt-hurry" : "spy-prompt-talk");
    case "vote":
      if (game.vote?.suspect === me?.id) return t("spy-prompt-suspect");
      return isAwaited && game.vote ? t("spy-prompt-vote", { suspect: name(game.vote.suspect) }) : waiting;
    case "final":
      if (isSearchRepeating(game))
        return t(`spy-prompt-again-${isAwaited ? "turn" : isHost ? "host" : "other"}`, {
          name: names(game.awaited),
        });
      return isAwaited ? t("spy-prompt-turn") : t("spy-prompt-search", { name: names(game.awaited) });
    case "result":
      if (isAwaited) return t("spy-prompt-next", { gain });
      if (me && !isPlaying && !guest(me.id).sitting_out && game.round < game.rounds)
        return t(me.joins_next ? "spy-prompt-joining" : "spy-prompt-no-seat");
      return t("spy-prompt-result", { gain, name: names(game.awaited) });
    case "over":
      if (me && game.winners.includes(me.id)) return t("spy-prompt-won", { count: game.winners.length });
      return t("spy-line-over", { count: game.winners.length, names: some(game.winners) });
  }
}
