import { t } from "../base/words";
import { spaced } from "../net/passes";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useAddress } from "./address";
import { useRoom } from "./context";
import "./invite.css";

/** The QR code, the address and the room's code. */
export function Invite({ isHidden }: { isHidden?: boolean }) {
  const { room } = useRoom();
  const address = useAddress();
  if (isHidden || room.locked) {
    return (
      <section class="invite invite-shut paper">
        <Icon name={room.locked ? "padlock" : "sight-disabled"} />
        <h2>{t(room.locked ? "invite-locked" : "invite-hidden")}</h2>
        <p>{t("invite-ask-host")}</p>
      </section>
    );
  }
  return (
    <section class="invite paper">
      <img
        class="invite-qr"
        src={`/api/rooms/${room.code}/qr.svg?address=${address.index}`}
        alt={t("invite-qr")}
      />
      <p>{t("invite-or")}</p>
      <p class="invite-address">{address.shown}</p>
      <p class="invite-code display">{spaced(room.code)}</p>
      {address.next && (
        <Button kind="quiet" icon="cycle" onClick={address.next}>
          {t("invite-other")}
        </Button>
      )}
    </section>
  );
}

export function InviteSheet({ onClose }: { onClose: () => void }) {
  const { room } = useRoom();
  const { shown } = useAddress();
  return (
    <Sheet title={t("invite-title")} onClose={onClose}>
      <Invite />
      <p class="muted">{t("invite-screen", { address: `${shown}/${room.code}/screen` })}</p>
    </Sheet>
  );
}
