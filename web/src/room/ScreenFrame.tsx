import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { spaced } from "../net/passes";
import { serverNow } from "../net/time";
import { isUnlocked, play, setVolume, unlock } from "../sound";
import { hush } from "../sound/narrator";
import { audibleSince } from "../ui/beats";
import { Icon } from "../ui/Icon";
import { useNowAt } from "../ui/timers";
import { t } from "../ui/words";
import { inOrder } from "./Chat";
import { useRoom } from "./context";
import { useArrivals } from "./hooks";
import { Player } from "./Player";
import { RisingReactions } from "./Reactions";
import "./screen.css";

const LINE_LASTS_MS = 8000;

/** What a screen shows over any game: the pause, reactions, and the latest word in its bottom margin. */
export function ScreenFrame({ children }: { children: ComponentChildren }) {
  const { room, game } = useRoom();
  const hasSound = useLoudspeaker();
  useEffect(hush, [room.paused, game?.id, room.sound.narration]);
  useArrivals(
    room.players,
    ({ id }) => id,
    () => play("join"),
  );
  return (
    <>
      {children}
      <footer class="ticker">
        <LatestLine />
        {!hasSound && !room.sound.muted && (
          <span class="ticker-aside">
            <Icon name="speaker-off" /> {t("sound-needs-click")}
          </span>
        )}
        {game && !room.code_hidden && !room.locked && (
          <span class="ticker-aside">{t("room-code", { code: spaced(room.code) })}</span>
        )}
      </footer>
      {room.paused && (
        <aside class="pause" role="status">
          <Icon name="pause-button" />
          <h2>{t("pause")}</h2>
          <p>{t("paused-why")}</p>
          {room.host && <Player id={room.host} />}
        </aside>
      )}
      <RisingReactions />
    </>
  );
}

function useLoudspeaker(): boolean {
  const { volume, muted } = useRoom().room.sound;
  const [isOn, setOn] = useState(isUnlocked());
  useEffect(() => setVolume(muted ? 0 : volume / 100), [volume, muted]);
  useLayoutEffect(() => {
    const switchOn = () => {
      unlock();
      setOn(true);
    };
    audibleSince.set(serverNow());
    for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, switchOn);
    return () => {
      audibleSince.set(null);
      for (const gesture of ["click", "keydown"]) document.removeEventListener(gesture, switchOn);
    };
  }, []);
  return isOn;
}

function LatestLine() {
  const { room, chat } = useRoom();
  const line = inOrder(chat, room.notices).pop();
  const until = (line?.at ?? 0) + LINE_LASTS_MS;
  const isFresh = useNowAt([until]) < until;
  return (
    <div class="ticker-line" role="status">
      {line && isFresh && (
        <p key={line.at}>
          {"from" in line && <Player id={line.from} />}
          {line.text}
        </p>
      )}
    </div>
  );
}
