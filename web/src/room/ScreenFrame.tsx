import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../base/words";
import { play } from "../sound";
import { hush } from "../sound/narrator";
import { Icon } from "../ui/Icon";
import { useRoom } from "./context";
import { useArrivals } from "./hooks";
import { useLoudspeaker } from "./loudspeaker";
import { Pause } from "./Pause";
import { RisingReactions } from "./Reactions";
import { Ticker } from "./Ticker";
import "./screen.css";

/** What a screen shows over any game: the ticker, the pause and reactions. */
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
      <Ticker key={room.game_number} />
      {children}
      {game && !hasSound && !room.sound.muted && (
        <footer class="no-sound">
          <Icon name="speaker-off" label={t("sound-needs-click")} />
        </footer>
      )}
      {room.paused && <Pause />}
      <RisingReactions />
    </>
  );
}
