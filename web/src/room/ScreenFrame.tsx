import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../base/words";
import { play } from "../sound";
import { hush } from "../sound/narrator";
import { Icon } from "../ui/Icon";
import { useNowAt } from "../ui/timers";
import { inOrder } from "./Chat";
import { useRoom } from "./context";
import { useArrivals } from "./hooks";
import { useLoudspeaker } from "./loudspeaker";
import { Pause } from "./Pause";
import { Player } from "./Player";
import { RisingReactions } from "./Reactions";
import "./screen.css";

const LINE_LASTS_MS = 5000;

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
      {room.paused && <Pause />}
      <RisingReactions />
    </>
  );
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
