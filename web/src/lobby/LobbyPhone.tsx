import { useState } from "preact/hooks";
import { GAMES } from "../games";
import type { Box } from "../generated/room";
import { spaced } from "../net/passes";
import { go, place } from "../net/place";
import { useRoom } from "../room/context";
import { AddBot, Guests, SitOut } from "../room/Guests";
import { useDraft } from "../room/hooks";
import { InviteSheet } from "../room/Invite";
import { MoveButton } from "../room/MoveButton";
import { PhoneFrame, type PhoneTab } from "../room/PhoneFrame";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { HowToSheet, RulesSheet } from "../ui/HowTo";
import { Art } from "../ui/Icon";
import { t } from "../ui/words";
import { Evening } from "./Evening";
import { GameBox } from "./GameBox";
import { Packs } from "./packs/Packs";
import { lobbyStatus } from "./status";
import "./lobby-phone.css";

export function LobbyPhone() {
  const context = useRoom();
  const { room, isHost, offer } = context;
  const [isInviting, setInviting] = useState(place.value.isNew === true);
  const stopInviting = () => {
    setInviting(false);
    go({ address: place.value.address });
  };
  const box = room.shelf.find(({ id }) => id === room.picked);
  const guests = (
    <div class="stack">
      <Guests />
      <SitOut />
    </div>
  );
  const tabs: PhoneTab[] = [
    { id: "games", label: t("games"), icon: "rolling-dices", content: <Games /> },
    {
      id: "guests",
      label: `${t("guests")} · ${room.players.length}`,
      icon: "three-friends",
      content: guests,
    },
  ];
  if (room.board?.games)
    tabs.push({
      id: "evening",
      label: t("evening"),
      icon: "trophy-cup",
      content: <Evening board={room.board} />,
    });
  const code = (
    <Button kind="quiet" class="lobby-code" onClick={() => setInviting(true)}>
      {room.code_hidden ? t("invite") : spaced(room.code)}
    </Button>
  );
  const start = (
    <MoveButton
      kind="primary"
      icon="play-button"
      offer={offer("start")}
      disabled={!box || box.obstacle !== null}
      picks={{ game: box?.id, settings: box?.settings }}
    >
      {t("start")}
    </MoveButton>
  );
  const hostPrompt = box ? (box.obstacle ?? t("lobby-host-ready")) : t("lobby-host-choose");
  return (
    <>
      <PhoneFrame
        prompt={isHost ? hostPrompt : lobbyStatus(context)}
        aside={code}
        tabs={tabs}
        action={isHost && start}
      />
      {isInviting && <InviteSheet onClose={stopInviting} />}
    </>
  );
}

/** The host's tap picks a game for the room; a guest's only turns the box over. */
function Games() {
  const { room, offer, send } = useRoom();
  const [looked, setLooked] = useState({ id: "", picked: room.picked });
  const pick = offer("pick");
  const shownId = (!pick && looked.picked === room.picked && looked.id) || room.picked;
  const shown = room.shelf.find(({ id }) => id === shownId);
  const open = ({ id, settings }: Box) =>
    pick ? send(pick, { game: id, settings }) : setLooked({ id, picked: room.picked });
  return (
    <div class="stack">
      <div class="phone-shelf">
        <div class="boxes">
          {room.shelf.map((box) => (
            <button
              key={box.id}
              type="button"
              class={classes(shown && (box === shown ? "box-picked" : "box-passed"))}
              aria-pressed={box === shown}
              onClick={() => open(box)}
            >
              <GameBox id={box.id} />
            </button>
          ))}
        </div>
        <Art name="lobby/shelf" />
      </div>
      {shown ? (
        <BoxBack box={shown} />
      ) : (
        <p class="muted lobby-hint">{t(pick ? "lobby-hint-host" : "lobby-hint-guest")}</p>
      )}
      {shown && pick && <Setup key={shown.id} box={shown} />}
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

function Setup({ box }: { box: Box }) {
  const { room, offer, send } = useRoom();
  const pick = offer("pick");
  const [settings, change] = useDraft(
    box.settings as { packs?: string[] },
    (next) => pick && send(pick, { game: box.id, settings: next }),
  );
  const Settings = GAMES[box.id]?.Settings;
  const players = room.players.filter((seat) => !seat.sitting_out).length;
  return (
    <>
      <AddBot />
      <section class="panel stack">
        <h2 class="caption">{t("game-settings")}</h2>
        {Settings && <Settings settings={settings} change={change} players={players} />}
      </section>
      {settings.packs && <Packs box={box} chosen={settings.packs} onChange={(packs) => change({ packs })} />}
      {box.notes.map((note) => (
        <p key={note} class="door-note">
          {note}
        </p>
      ))}
    </>
  );
}
