import { t } from "../base/words";
import { Stepper, Toggle } from "../ui/Fields";
import { choices, useRoom } from "./context";
import { useDraft } from "./hooks";
import { MoveButton } from "./MoveButton";

export function HostMoves({ onDone }: { onDone: () => void }) {
  const { room, game, offer, names } = useRoom();
  const pause = room.paused ? "resume" : "pause";
  const awaited = game?.awaited ?? [];
  const moveOn = {
    title: t("move-on-ask"),
    text: awaited.length ? t("move-on-why", { names: names(awaited) }) : undefined,
    yes: t("move-on-yes"),
  };
  const abandon = { title: t("to-lobby-ask"), text: t("to-lobby-why"), yes: t("to-lobby-yes") };
  return (
    <>
      <div class="menu-grid">
        <MoveButton
          kind="primary"
          class="menu-wide"
          icon={room.paused ? "play-button" : "pause-button"}
          offer={offer(pause)}
          onDone={onDone}
        >
          {t(pause)}
        </MoveButton>
        <MoveButton icon="fast-forward-button" offer={offer("move_on")} confirm={moveOn} onDone={onDone}>
          {t("move-on")}
        </MoveButton>
        <MoveButton
          icon="return-arrow"
          offer={offer("to_lobby")}
          confirm={room.finished ? undefined : abandon}
          onDone={onDone}
        >
          {t(room.finished ? "to-lobby" : "to-lobby-yes")}
        </MoveButton>
      </div>
      <hr class="menu-rule" />
    </>
  );
}

export function RoomSettings() {
  const { room, offer, send } = useRoom();
  const set = (type: string, picks: object) => {
    const open = offer(type);
    return open && send(open, { ...picks });
  };
  const [sound, changeSound] = useDraft(room.sound, (next) => set("sound", next));
  return (
    <>
      <h3 class="caption">{t("screen-sound")}</h3>
      <Toggle label={t("sound")} value={!sound.muted} onChange={(on) => changeSound({ muted: !on })} />
      <Stepper
        label={t("volume")}
        options={choices(offer("sound"), "volume").map(Number)}
        show={(volume) => `${volume}%`}
        value={sound.volume}
        disabled={sound.muted}
        onChange={(volume) => changeSound({ volume })}
      />
      <Toggle
        label={t("narration")}
        hint={t("narration-hint")}
        value={sound.narration}
        onChange={(narration) => changeSound({ narration })}
      />
      <h3 class="caption">{t("door")}</h3>
      <Toggle
        label={t("lock")}
        hint={t("lock-hint")}
        value={room.locked}
        onChange={(locked) => set("lock", { locked })}
      />
      <Toggle
        label={t("hide-code")}
        hint={t("hide-code-hint")}
        value={room.code_hidden}
        onChange={(hidden) => set("hide_code", { hidden })}
      />
    </>
  );
}
