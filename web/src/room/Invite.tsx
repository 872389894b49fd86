import { useEffect } from "preact/hooks";
import { call, pause } from "../net/api";
import { spaced } from "../net/passes";
import { Button } from "../ui/Button";
import { Cell, useCell } from "../ui/cell";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useStored } from "../ui/stored";
import { t } from "../ui/words";
import { useRoom } from "./context";
import "./invite.css";

const RETRY_MS = 1000;

const known = new Cell<string[]>([]);
let asking: Promise<void> | undefined;

async function askForAddresses(): Promise<void> {
  const reply = await call<{ addresses: string[] }>("server");
  return reply.error ? pause(RETRY_MS).then(askForAddresses) : known.set(reply.body.addresses);
}

/** The address that guests are sent to, and a way to try the server's next one. */
export function useAddress() {
  const addresses = useCell(known);
  const [chosen, choose] = useStored("address", addresses.join(), 0);
  // Asked afresh for each part that shows it, since the host may have moved to another network.
  useEffect(() => {
    asking ??= askForAddresses().finally(() => {
      asking = undefined;
    });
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
