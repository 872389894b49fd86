import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../base/words";
import type { Box } from "../generated/room";
import { spaced } from "../net/passes";
import { go, place } from "../net/place";
import { useRoom } from "../room/context";
import { Guests, SitOut } from "../room/Guests";
import { InviteSheet } from "../room/Invite";
import { MoveButton } from "../room/MoveButton";
import { PhoneFrame, type PhoneTab } from "../room/PhoneFrame";
import { Button } from "../ui/Button";
import { Evening } from "./Evening";
import { Games } from "./Games";
import { lobbyStatus } from "./status";
import "./lobby-phone.css";

export function LobbyPhone({ afterwords }: { afterwords: VNode[] }) {
  const context = useRoom();
  const { room, isHost } = context;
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
      content: <Evening board={room.board}>{afterwords}</Evening>,
    });
  const code = (
    <Button kind="quiet" class="lobby-code" onClick={() => setInviting(true)}>
      {room.code_hidden ? t("invite-hidden") : spaced(room.code)}
    </Button>
  );
  const invite = (
    <Button icon="smartphone" onClick={() => setInviting(true)}>
      {t("invite")}
    </Button>
  );
  const hostPrompt = box
    ? (box.obstacle ?? t("lobby-host-ready", { game: t(`${box.id}-title`) }))
    : t("lobby-host-choose");
  return (
    <>
      <PhoneFrame
        prompt={isHost ? hostPrompt : lobbyStatus(context)}
        aside={code}
        tabs={tabs}
        action={isHost && (box ? <Start box={box} /> : invite)}
      />
      {isInviting && <InviteSheet onClose={stopInviting} />}
    </>
  );
}

function Start({ box: { id, settings, obstacle } }: { box: Box }) {
  return (
    <MoveButton
      kind="primary"
      icon="play-button"
      offer={useRoom().offer("start")}
      disabled={obstacle !== null}
      picks={{ game: id, settings }}
    >
      {t("start")}
    </MoveButton>
  );
}
