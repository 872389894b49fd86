import { useState } from "preact/hooks";
import { t } from "../base/words";
import type { Box } from "../generated/room";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { HowToSheet } from "../ui/HowTo";
import { RulesSheet } from "../ui/RulesSheet";
import { Pawn } from "./Company";
import { Setup } from "./Setup";
import { GameBox, Shelf } from "./Shelf";

/** The host's tap picks a game for the room; a guest's only turns the box over. */
export function Games() {
  const { room, myId, offer, send } = useRoom();
  const [looked, setLooked] = useState({ id: "", picked: room.picked });
  const pick = offer("pick");
  const shownId = (!pick && looked.picked === room.picked && looked.id) || room.picked;
  const shown = room.shelf.find(({ id }) => id === shownId);
  const open = ({ id, settings }: Box) =>
    pick ? send(pick, { game: id, settings }) : setLooked({ id, picked: room.picked });
  return (
    <div class="games">
      <div class="stack">
        <Shelf class="phone-shelf">
          {room.shelf.map((box) => (
            <button key={box.id} type="button" aria-pressed={box === shown} onClick={() => open(box)}>
              <GameBox id={box.id} picked={shownId} />
            </button>
          ))}
        </Shelf>
        {shown ? (
          <BoxBack box={shown} />
        ) : (
          <p class="muted lobby-hint">{t(pick ? "lobby-hint-host" : "lobby-hint-guest")}</p>
        )}
        {shown && pick && <Setup key={shown.id} box={shown} />}
      </div>
      {myId && !(shown && pick) && (
        <div class={classes("my-pawn", shown && "my-pawn-spare")}>
          <Pawn id={myId} />
          <p>{t("your-pawn")}</p>
        </div>
      )}
    </div>
  );
}

function BoxBack({ box }: { box: Box }) {
  const [opened, setOpened] = useState<"howto" | "rules">();
  const Opened = opened === "rules" ? RulesSheet : HowToSheet;
  return (
    <>
      <div class="box-back">
        <h2 class="caption">
          {t("box-players", { least: box.min_players, most: box.max_players })} ·{" "}
          {t("box-minutes", { minutes: box.minutes })}
        </h2>
        <p>{t(`${box.id}-about`)}</p>
      </div>
      <div class="row">
        <Button onClick={() => setOpened("howto")}>{t("howto")}</Button>
        <Button onClick={() => setOpened("rules")}>{t("rules")}</Button>
      </div>
      {opened && <Opened game={box.id} onClose={() => setOpened(undefined)} />}
    </>
  );
}
