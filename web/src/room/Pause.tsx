import { t } from "../base/words";
import { Art } from "../ui/Icon";
import { useRoom } from "./context";
import { Invite } from "./Invite";
import { Player } from "./Player";
import "./pause.css";

/** It hides the game, so that nobody studies it off the clock, and lets latecomers in meanwhile. */
export function Pause() {
  const { room } = useRoom();
  return (
    <aside class="pause cover">
      <div class="pause-words" role="status">
        <Art name="lobby/tea" />
        <h2>{t("pause")}</h2>
        <p>{t(room.host_absent ? "host-absent" : "paused-why")}</p>
        {room.host && !room.host_absent && <Player id={room.host}>{t("paused-host")}</Player>}
      </div>
      {!room.code_hidden && !room.locked && <Invite />}
    </aside>
  );
}
