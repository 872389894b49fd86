import { useState } from "preact/hooks";
import { dropPass } from "../net/passes";
import { go, place } from "../net/place";
import { Button } from "../ui/Button";
import { HowToSheet, RulesSheet } from "../ui/HowTo";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Sheet } from "../ui/Sheet";
import { t } from "../ui/words";
import { useRoom } from "./context";
import { Guests, SitOut } from "./Guests";
import { HostMoves, RoomSettings } from "./HostControls";
import { InviteSheet } from "./Invite";
import { MoveButton } from "./MoveButton";

type Page = "rules" | "howto" | "invite" | "guests" | "settings";

export function Menu({ onClose }: { onClose: () => void }) {
  const { room, game, isHost, myId } = useRoom();
  const [page, setPage] = useState<Page>();
  const gameId = game?.id ?? room.picked;
  const link = (to: Page, icon: string) => (
    <Button icon={icon} onClick={() => setPage(to)}>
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
      <div class="menu-grid">
        {gameId && link("howto", "help")}
        {gameId && link("rules", "open-book")}
        {link("guests", "three-friends")}
        {link("invite", "smartphone")}
        {isHost && link("settings", "cog")}
        <LanguageSwitch kind="plain" />
      </div>
      {myId && <SitOut />}
      <Exit />
    </Sheet>
  );
}

function Exit() {
  const { myId, offer } = useRoom();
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
  const confirm = { title: t("leave-ask"), text: t("leave-why"), yes: t("leave-yes") };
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
