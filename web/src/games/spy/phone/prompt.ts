import type { SpyMe, SpyView } from "../../../generated/spy";
import { t, useRoom } from "../../../kit";

/** What to do now, or who is awaited. It never looks at the card, so it is the same for the spy. */
export function usePrompt(game: SpyView, me: SpyMe | null): string {
  const { name, names } = useRoom();
  const isAwaited = me !== null && game.awaited.includes(me.id);
  const waiting = t("waiting-for", { names: names(game.awaited, 2) });
  if (game.players_needed) return t("spy-line-short", { needed: game.players_needed });
  switch (game.phase) {
    case "deal":
      return isAwaited ? t("spy-prompt-look") : waiting;
    case "talk":
      return t(me && game.order.includes(me.id) ? "spy-prompt-talk" : "spy-prompt-watch");
    case "vote":
      if (game.vote?.suspect === me?.id) return t("spy-prompt-suspect");
      return isAwaited && game.vote ? t("spy-prompt-vote", { suspect: name(game.vote.suspect) }) : waiting;
    case "final":
      return isAwaited ? t("spy-prompt-turn") : t("spy-prompt-search", { name: names(game.awaited) });
    case "result":
      return isAwaited ? t("spy-prompt-next") : t("spy-prompt-result", { name: names(game.awaited) });
    case "over":
      return t("spy-line-over", { count: game.winners.length, names: names(game.winners, 2) });
  }
}
