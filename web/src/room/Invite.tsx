import { useEffect, useState } from "preact/hooks";
import { call } from "../net/api";
import { spaced } from "../net/passes";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useStored } from "../ui/stored";
import { t } from "../ui/words";
import { useRoom } from "./context";
import "./invite.css";

const RETRY_MS = 1000;

/** The address that guests are sent to, and a way to try the server's next one. */
export function useAddress() {
  const [addresses, setAddresses] = useState<string[]>([]);
  const [chosen, choose] = useStored("address", addresses.join(), 0);
  useEffect(() => {
    let retry: number | undefined;
    const ask = async () => {
      const reply = await call<{ addresses: string[] }>("server");
      if (reply.error) retry = setTimeout(ask, RETRY_MS);
      else setAddresses(reply.body.addresses);
    };
    void ask();
    return () => clearTimeout(retry);
  }, []);
  return {
    index: chosen,
    shown: (addresses[chosen] ?? "").replace(/^http:\/\/|\/$/g, ""),
    next: addresses.length > 1 ? () => choose((chosen + 1) % addresses.length) : undefined,
  };
}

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
