import { t } from "../base/words";
import type { Room } from "../room/context";

/** What the lobby is waiting for, as anyone but the host would say it. */
export function lobbyStatus({ room, name }: Room): string {
  if (!room.host) return t("lobby-empty");
  if (room.host_absent) return t("host-absent");
  if (room.claims[0]) return t("lobby-claim", { name: name(room.claims[0].player) });
  const box = room.shelf.find(({ id }) => id === room.picked);
  if (!box) return t("lobby-choosing", { name: name(room.host) });
  return box.obstacle ?? t("lobby-starting", { name: name(room.host) });
}
