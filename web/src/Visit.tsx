import { useEffect, useMemo } from "preact/hooks";
import { useAfterwords } from "./afterwords";
import { useCell } from "./base/cell";
import { language, t } from "./base/words";
import { GAMES } from "./games";
import { LobbyPhone } from "./lobby/LobbyPhone";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { Waiting } from "./lobby/Waiting";
import { Link } from "./net/link";
import { codeIn, dropPass, isScreen, keepPass, type Pass, passFor } from "./net/passes";
import { go } from "./net/place";
import type { View } from "./net/view";
import { ClaimSheet } from "./room/Claim";
import { RoomContext, roomOf, useRoom } from "./room/context";
import { useAwake } from "./room/device";
import { useArrivals } from "./room/hooks";
import { RisingReactions } from "./room/Reactions";
import { ScreenFrame } from "./room/ScreenFrame";
import { Trouble } from "./room/Trouble";
import { HowToSheet } from "./ui/HowTo";
import { useStored } from "./ui/stored";
import { toast } from "./ui/Toast";
import { useWorld } from "./ui/world";

const useLearned = (game?: string) => useStored(`learned:${game}`, "", false);

function useLink({ address }: Pass, token: string): Link {
  const link = useMemo(() => new Link(codeIn(address), token), [address, token]);
  useEffect(() => {
    const wake = () => document.hidden || link.open();
    const alarms = ["visibilitychange", "pageshow", "online"];
    link.open();
    for (const alarm of alarms) window.addEventListener(alarm, wake, true);
    return () => {
      for (const alarm of alarms) window.removeEventListener(alarm, wake, true);
      link.close();
    };
  }, [link, language.value]);
  return link;
}

/** A device's stay in a room, from its first view until the room or the seat is gone. */
export function Visit({ pass, token }: { pass: Pass; token: string }) {
  const link = useLink(pass, token);
  const view = useCell(link.view);
  const trouble = useCell(link.trouble);
  const [, setLearned] = useLearned(view?.game?.id);
  useAwake();
  useEffect(() => {
    if (!link.hasEnded) return;
    const { address, mark } = passFor(pass.address);
    dropPass(address);
    if (trouble?.code === "no_such_room") go({ address: "/", note: t("room-gone") });
    else go({ address, note: t(mark ? "claim-denied" : "seat-gone") });
  }, [trouble]);
  useEffect(() => {
    // Whoever claims a seat in the middle of a game has been playing it on another phone.
    if (view?.game && pass.mark) setLearned(true);
    if (view) keepPass({ ...pass, mark: undefined });
  }, [view !== null]);
  if (!view) return <Waiting pass={pass} trouble={trouble} />;
  return (
    <RoomContext.Provider value={roomOf(view, link)}>
      {isScreen(pass.address) ? <Screen view={view} /> : <Phone view={view} />}
      <Trouble isCutOff={trouble !== null && !link.hasEnded} />
    </RoomContext.Provider>
  );
}

function Screen({ view: { room, game } }: { view: View }) {
  const pages = game && GAMES[game.id];
  useWorld(game?.id ?? "lobby", "screen");
  return (
    <ScreenFrame>{pages ? <pages.Screen key={room.game_number} game={game} /> : <LobbyScreen />}</ScreenFrame>
  );
}

function Phone({ view: { room, game, me } }: { view: View }) {
  const pages = game && GAMES[game.id];
  const afterwords = useAfterwords();
  useWorld(game?.id ?? "lobby", "phone");
  useArrivals(
    room.notices,
    ({ id }) => id,
    ({ text }) => toast(text),
  );
  return (
    <>
      {pages ? (
        <pages.Phone key={room.game_number} game={game} me={me} />
      ) : (
        <LobbyPhone afterwords={afterwords} />
      )}
      {game && <FirstLesson game={game.id} />}
      <ClaimSheet />
      <RisingReactions onPhone />
    </>
  );
}

/** The three cards open by themselves the first time that a phone meets a game. */
function FirstLesson({ game }: { game: string }) {
  const [isLearned, setLearned] = useLearned(game);
  const { finished } = useRoom().room;
  return isLearned || finished ? null : <HowToSheet game={game} onClose={() => setLearned(true)} />;
}
