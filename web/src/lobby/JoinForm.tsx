import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { device } from "../base/storage";
import { t } from "../base/words";
import { call, type Refusal } from "../net/api";
import { codeIn, keepPass, passFor, spaced } from "../net/passes";
import { go, place } from "../net/place";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Fields";

type Door = "players" | "claims" | "screens";

/** Ask the room for a token by one of its doors, and go in with it. */
async function enter(address: string, door: Door, name?: string): Promise<Refusal | undefined> {
  const pass = passFor(address);
  keepPass(pass);
  const body = door === "screens" ? {} : { name, key: pass.key };
  const reply = await call<{ token: string; mark?: string }>(`rooms/${codeIn(address)}/${door}`, { body });
  if (reply.error) return reply.error;
  keepPass({ ...pass, name, token: reply.body.token, mark: reply.body.mark });
  go({ address, isNew: place.value.isNew });
}

export const watch = (address: string) => enter(address, "screens");

interface Props {
  address: string;
  note?: string;
  /** A laptop at the front page has most likely come to make a room, so joining yields the stage. */
  isAside: boolean;
}

export function JoinForm({ address, note, isAside }: Props) {
  const known = codeIn(address);
  const isExtraSeat = address.includes("#");
  const [typed, setTyped] = useState(known);
  const [name, setName] = useState(isExtraSeat ? "" : device.get("name", ""));
  const [refusal, setRefusal] = useState<Refusal>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (known) form.current?.querySelector("input")?.focus();
  }, [known]);

  const knock = async (door: Door) => {
    const code = typed.replace(/\D/g, "");
    if (code.length !== 6) return setRefusal({ code: "bad_code", message: t("code-is-six-digits") });
    if (!isExtraSeat) device.set("name", name);
    const to = code === known ? address : `/${code}`;
    setRefusal(await enter(to, door, door === "screens" ? undefined : name));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void knock("players");
  };
  const isTaken = refusal?.code === "name_taken";
  const rename = (next: string) => {
    setName(next);
    if (isTaken) setRefusal(undefined);
  };
  const message = refusal?.message ?? note;
  const asksCode = !known || refusal?.code === "no_such_room" || typed !== known;
  return (
    <form class="door-card stack" onSubmit={submit} ref={form}>
      <h2>{asksCode ? t("join-title") : t("room-code", { code: spaced(known) })}</h2>
      {asksCode && (
        <TextField
          label={t("join-code")}
          inputMode="numeric"
          autoComplete="off"
          placeholder="000 000"
          value={typed}
          onChange={setTyped}
        />
      )}
      <TextField
        label={t("join-name")}
        autoComplete="nickname"
        enterKeyHint="go"
        value={name}
        onChange={rename}
      />
      {message && (
        <p class="note" role="alert">
          {message}
        </p>
      )}
      <Button kind={isAside || isTaken ? "plain" : "primary"} type="submit">
        {t("join")}
      </Button>
      {isTaken && (
        <Button kind="primary" icon="armchair" onClick={() => knock("claims")}>
          {t("claim-seat")}
        </Button>
      )}
      <Button kind="quiet" class="door-link" onClick={() => knock("screens")}>
        {t("just-watch")}
      </Button>
    </form>
  );
}
