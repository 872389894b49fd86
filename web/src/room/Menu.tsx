import { useState } from "preact/hooks";
import { t } from "../base/words";
import { dropPass } from "../net/passes";
import { go, place } from "../net/place";
import { Button } from "../ui/Button";
import { HowToSheet } from "../ui/HowTo";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { RulesSheet } from "../ui/RulesSheet";
import { Sheet } from "../ui/Sheet";
import { useRoom } from "./context";
import { Guests, SitOut, useLeaving } from "./Guests";
import { HostMoves, RoomSettings } from "./HostControls";
import { InviteSheet } from "./Invite";
import { MoveButton } from "./MoveButton";
import "./menu.css";

const PAGE_ICONS = {
  howto: "help",
  rules: "open-book",
  guests: "three-friends",
  invite: "smartphone",
  settings: "cog",
};

type Page = keyof typeof PAGE_ICONS;

export function Menu({ onClose }: { onClose: () => void }) {
  const { room, game, isHost, myId } = useRoom();
  const [page, setPage] = useState<Page>();
  const gameId = game?.id ?? room.picked;
  const link = (to: Page) => (
    <Button icon={PAGE_ICONS[to]} onClick={() => setPage(to)}>
      {t(to)}
    </Button>
  );
  if (page === "rules" && gameId) return <RulesSheet game={gameId} onClose={onClose} />;
  if (page === "howto" && gameId) return <HowToSheet game={gameId} onClose={onClose} />;
  if (page === "invite") return <InviteSheet onClose={onClose} />;
  if (page === "guests" || page === "settings") {
    return (
      <Sheet title={t(page)} onClose={onClose}>
        {page === "guests" ? <Guests /> : <RoomSettings />}
      </Sheet>
    );
  }
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      {isHost && game && <HostMoves onDone={onClose} />}
      <div class="menu-grid menu-pages">
        {gameId && link("howto")}
        {gameId && link("rules")}
        {link("guests")}
        {link("invite")}
        {isHost && link("settings")}
        <LanguageSwitch kind="plain" />
      </div>
      {myId && <SitOut />}
      <Exit />
    </Sheet>
  );
}

function Exit() {
  const { myId, offer } = useRoom();
  const why = useLeaving(t("leave-why"));
  const { address } = place.value;
  const exit = (to: string) => {
    dropPass(address);
    go({ address: to });
  };
  if (!myId) {
    return (
      <Button kind="primary" icon="armchair" onClick={() => exit(address)}>
        {t("take-a-seat")}
      </Button>
    );
  }
  const confirm = { title: t("leave-ask"), text: why, yes: t("leave-yes") };
  return (
    <MoveButton
      kind="quiet"
      icon="exit-door"
      offer={offer("leave")}
      confirm={confirm}
      onDone={() => exit("/")}
    >
      {t("leave")}
    </MoveButton>
  );
}
