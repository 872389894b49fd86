import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { listOf, t } from "../base/words";
import type { Guest, Offer, Player } from "../generated/room";
import type { Link } from "../net/link";
import type { Command, View } from "../net/view";
import { toast } from "../ui/Toast";

export type Room = ReturnType<typeof roomOf>;

export function roomOf({ room, game, me, offers, chat }: View, link: Link) {
  const guest = (id: string): Guest & Partial<Player> =>
    [...room.players, ...room.departed].find((each) => each.id === id) ?? { id, name: t("guest"), look: 0 };
  return {
    room,
    game,
    offers,
    chat,
    link,
    /** Null on a screen and for a spectator. */
    myId: me?.id ?? null,
    isHost: me !== null && me.id === room.host,
    guest,
    name: (id: string): string => guest(id).name,
    names: (ids: readonly string[], most?: number): string =>
      listOf(
        ids.map((id) => guest(id).name),
        most,
      ),

    /** The offer of this type, with these fixed fields, if it is open to this seat. */
    offer: (type: string, fields: Record<string, string> = {}): Offer | undefined =>
      offers.find(
        ({ command }) =>
          command.type === type && Object.keys(fields).every((key) => command[key] === fields[key]),
      ),

    /** Make the move. A refusal is shown to the player, and the answer is then false. */
    async send(offer: Offer, picks: Command = {}): Promise<boolean> {
      const refusal = await link.send({ ...offer.command, ...picks });
      if (refusal && refusal.code !== "bad_token") toast(refusal.message);
      return !refusal;
    },
  };
}

export const RoomContext = createContext<Room>(undefined as never);

export const useRoom = (): Room => useContext(RoomContext);

/** The ids that an offer lets one choose from. */
export const choices = (offer: Offer | undefined, field: string): string[] =>
  (offer?.choose[field] ?? []).map(String);
