import { type Room, t } from "../../../kit";
import type { Sight } from "./context";
import type { Event } from "./staging";
import { councilOf } from "./survival/Council";

/** What to do now, or who is awaited. It is read aloud, so it names no card, line or vote. */
export function promptOf(sight: Sight, room: Room): string {
  const { game, me } = sight;
  const { offer, offers, names } = room;
  const fate = game.ending?.fates[me?.id ?? ""];
  if (fate)
    return t(
      fate.lived ? "bunker-phone-do-lived" : fate.won ? "bunker-phone-do-avenged" : "bunker-phone-do-died",
    );
  if (game.ending) return t(`bunker-grade-${game.ending.grade}`);

  const due = offers.filter((offer) => offer.due).map((offer) => offer.command.type);
  const speaker = game.phase === "reveal" ? game.selection?.spotlight?.player : undefined;
  if (due.includes("reveal") && speaker && speaker !== me?.id) return t("bunker-phone-do-listen");
  if (due.includes("ready")) return t(`bunker-phone-do-${game.phase}`);
  if (due.includes("pay") && game.council?.options.length === 1) return t("bunker-phone-do-thank");
  if (due.length && game.inside.length > 1 && councilOf(sight, room)?.isFinal)
    return t("bunker-phone-do-adjourn");
  if (due.length) return t(me?.ballot?.closes ? "bunker-phone-do-close" : `bunker-phone-do-${due[0]}`);

  if (offer("consent")) return t("bunker-phone-do-consent");
  if (offer("scout")) return t("bunker-phone-do-scout");

  const turn = game.selection?.turn ?? game.tonight?.turn;
  const awaited = { names: names(turn ? [turn] : game.awaited, 2) };
  if (speaker && speaker === me?.id) return t("bunker-phone-do-speak", awaited);
  if (speaker) return t("bunker-phone-turn-after", awaited);
  if (game.council?.helpers.includes(me?.id ?? ""))
    return t("bunker-phone-wait-payment", { ...awaited, options: game.council.options.length });
  return t(turn ? `bunker-phone-turn-${game.phase}` : `bunker-phone-wait-${game.phase}`, awaited);
}

/** Over a beat that is being told. It gives no outcome away. */
export function captionOf(event: Event, me: Sight["me"]): string {
  if (event.kind === "exiled" && event.player === me?.id) return t("bunker-phone-do-leave");
  if (event.kind !== "last_word") return t(`bunker-phone-moment-${event.kind}`);
  return event.player === me?.id ? t("bunker-phone-do-last-word") : event.text;
}
