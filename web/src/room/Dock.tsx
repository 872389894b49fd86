import type { ComponentChildren } from "preact";
import { t } from "../base/words";
import { useRoom } from "./context";
import { useMissing } from "./hooks";
import { MoveButton } from "./MoveButton";

/** The room's own pressing moves share the place under the thumb with the game's. */
export function Dock({ action, isQuiet }: { action: ComponentChildren; isQuiet: boolean }) {
  const { room, game, isHost, offer, name, names } = useRoom();
  const missing = useMissing();
  const takeOver = offer("take_over");
  const settings = room.shelf.find((box) => box.id === game?.id)?.settings;
  return (
    <div class="dock stack">
      {isHost && missing.length > 0 && (
        <p class="dock-note">{t("host-missing", { names: names(missing, 2) })}</p>
      )}
      {takeOver && (
        <MoveButton
          offer={takeOver}
          icon="crown"
          confirm={{ title: t("take-over-ask"), text: t("take-over-why"), yes: t("take-over-yes") }}
        >
          {t("take-over")}
        </MoveButton>
      )}
      {!room.paused && action}
      {room.paused && isHost && (
        <MoveButton kind="primary" icon="play-button" offer={offer("resume")}>
          {t("resume")}
        </MoveButton>
      )}
      {room.finished && !isHost && isQuiet && room.host && (
        <p class="dock-note">{t("host-decides", { name: name(room.host) })}</p>
      )}
      {room.finished && isHost && isQuiet && (
        <div class="row">
          <MoveButton offer={offer("start")} picks={{ game: game?.id, settings }}>
            {t("play-again")}
          </MoveButton>
          <MoveButton kind="primary" offer={offer("to_lobby")}>
            {t("to-lobby")}
          </MoveButton>
        </div>
      )}
    </div>
  );
}
