import { Fragment, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { tab } from "./base/storage";
import { GAMES } from "./games";
import type { View } from "./net/view";
import { useRoom } from "./room/context";

/** The last views of finished games, by their numbers. */
type Endings = Record<number, NonNullable<View["game"]>>;

/** What may still be read of the games that this tab saw end. A phone that slept may reload, so they are stored. */
export function useAfterwords(): VNode[] {
  const { room, game } = useRoom();
  const slot = `endings:${room.code}`;
  useEffect(() => {
    if (game && room.finished && GAMES[game.id]?.Afterword)
      tab.set(slot, { ...tab.get<Endings>(slot, {}), [room.game_number]: game });
  }, [game, room.finished]);
  if (game) return [];
  return Object.entries(tab.get<Endings>(slot, {})).map(([number, ended]) => {
    const Afterword = GAMES[ended.id]?.Afterword;
    return <Fragment key={number}>{Afterword && <Afterword game={ended} />}</Fragment>;
  });
}
