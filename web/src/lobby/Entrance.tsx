import { useEffect, useState } from "preact/hooks";
import { t } from "../base/words";
import { call } from "../net/api";
import { codeIn, dropPass, isScreen, keepPass, type Pass, passes, passFor, spaced } from "../net/passes";
import { go } from "../net/place";
import { unlock } from "../sound";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";
import { Doorstep } from "./Doorstep";
import { JoinForm, watch } from "./JoinForm";

const MOST_RESUMED = 3;

/** A device with no pass for this address: at the front page, at a room's door, or about to be a screen. */
export function Entrance({ address, note }: { address: string; note?: string }) {
  if (isScreen(address)) return <NewScreen address={address} />;
  const code = codeIn(address);
  const isWide = matchMedia("(min-width: 900px)").matches;
  const join = <JoinForm key={address} address={address} note={note} isAside={isWide && !code} />;
  if (code) return <Doorstep isShort>{join}</Doorstep>;
  return (
    <Doorstep>
      <EarlierRooms />
      {!isWide && join}
      <NewRoom isWide={isWide} />
      {isWide && join}
    </Doorstep>
  );
}

function NewScreen({ address }: { address: string }) {
  useEffect(() => {
    void watch(address).then((refusal) => refusal && go({ address: "/", note: refusal.message }));
  }, [address]);
  return null;
}

async function makeRoom(on: "screen" | "phone"): Promise<void> {
  if (on === "screen") unlock();
  const reply = await call<{ code: string; token: string }>("rooms", { body: {} });
  if (reply.error) return toast(reply.error.message);
  const { code, token } = reply.body;
  if (on === "phone") return go({ address: `/${code}`, isNew: true });
  keepPass({ ...passFor(`/${code}/screen`), token });
  go({ address: `/${code}/screen` });
}

function NewRoom({ isWide }: { isWide: boolean }) {
  const [isBusy, setBusy] = useState(false);
  const make = (on: "screen" | "phone") => async () => {
    setBusy(true);
    await makeRoom(on);
    setBusy(false);
  };
  const [first, second] = isWide ? (["screen", "phone"] as const) : (["phone", "screen"] as const);
  return (
    <section class="door-card stack">
      <Button
        kind={isWide ? "primary" : "plain"}
        icon={isWide ? "tv" : "smartphone"}
        disabled={isBusy}
        onClick={make(first)}
      >
        {t("new-room")}
      </Button>
      <Button kind="quiet" class="door-link" disabled={isBusy} onClick={make(second)}>
        {t(`new-room-${second}`)}
      </Button>
    </section>
  );
}

function resume(address: string): void {
  if (isScreen(address)) unlock();
  go({ address });
}

/** The rooms that this device has been in, less those that the server no longer has. */
function EarlierRooms() {
  const [rooms, setRooms] = useState(() =>
    passes()
      .filter(({ token, address }) => token && !address.includes("#"))
      .slice(0, MOST_RESUMED),
  );
  useEffect(() => {
    const forgetIfGone = async ({ address }: Pass) => {
      if ((await call(`rooms/${codeIn(address)}`)).error?.code !== "no_such_room") return;
      dropPass(address);
      setRooms((all) => all.filter((pass) => pass.address !== address));
    };
    rooms.forEach(forgetIfGone);
  }, []);
  return (
    <>
      {rooms.map(({ address, name }) => (
        <Button
          key={address}
          icon={isScreen(address) ? "tv" : "return-arrow"}
          onClick={() => resume(address)}
        >
          {t("resume-room", { code: spaced(codeIn(address)) })}
          {name && ` · ${name}`}
        </Button>
      ))}
    </>
  );
}
