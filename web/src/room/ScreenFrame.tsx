import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { spaced } from "../net/passes";
import { serverNow } from "../net/time";
import { isUnlocked, play, setVolume, unlock } from "../sound";
import { hush } from "../sound/narrator";
import { audibleSince } from "../ui/beats";
import { Cell, useCell } from "../ui/cell";
import { Icon } from "../ui/Icon";
import { useNowAt } from "../ui/timers";
import { t } from "../ui/words";
import { inOrder } from "./Chat";
import { useRoom } from "./context";
import { useArrivals } from "./hooks";
import { useAddress } from "./Invite";
import { Player } from "./Player";
import { RisingReactions } from "./Reactions";
import "./screen.css";

const LINE_LASTS_MS = 5000;

/** Browsers keep it shut until a click or a key. */
export const loudspeakerOpen = new Cell(false);

/** What a screen shows over any game: the pause, reactions, and the latest word from the chat. */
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
      <footer>
        <LatestLine />
        {game && !hasSound && !room.sound.muted && (
          <Icon name="speaker-off" class="no-sound" label={t("sound-needs-click")} />
        )}
      </footer>
      {room.paused && (
        <aside class="pause" role="status">
          <Icon name="pause-button" />
          <h2>{t("pause")}</h2>
          <p>{t("paused-why")}</p>
          {room.host && <Player id={room.host} />}
          {!room.code_hidden && !room.locked && <WayIn code={room.code} />}
        </aside>
      )}
      <RisingReactions />
    </>
  );
}

/** For a latecomer, or a guest on a borrowed phone. */
function WayIn({ code }: { code: string }) {
  return <p class="muted">{t("pause-invite", { address: useAddress().shown, code: spaced(code) })}</p>;
}

function useLoudspeaker(): boolean {
  const { volume, muted } = useRoom().room.sound;
  useEffect(() => setVolume(muted ? 0 : volume / 100), [volume, muted]);
  useLayoutEffect(() => {
    const switchOn = () => {
      unlock();
      loudspeakerOpen.set(true);
    };
    audibleSince.set(serverNow());
    loudspeakerOpen.set(isUnlocked());
    for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, switchOn);
    return () => {
      audibleSince.set(null);
      for (const gesture of ["click", "keydown"]) document.removeEventListener(gesture, switchOn);
    };
  }, []);
  return useCell(loudspeakerOpen);
}

function LatestLine() {
  const { room, chat } = useRoom();
  const line = inOrder(chat, room.notices).pop();
  const until = (line?.at ?? 0) + LINE_LASTS_MS;
  const isFresh = useNowAt([until]) < until;
  return (
    <div class="ticker floats" role="status">
      {line && isFresh && (
        <p key={line.at} class="excerpt">
          {"from" in line && <Player id={line.from} />}
          {line.text}
        </p>
      )}
    </div>
  );
}
