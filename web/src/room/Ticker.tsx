import { useState } from "preact/hooks";
import { serverNow } from "../base/time";
import { t } from "../base/words";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useNowAt } from "../ui/timers";
import { inOrder } from "./Chat";
import { useRoom } from "./context";
import { useArrivals, useMissing } from "./hooks";
import { Player, Token } from "./Player";
import "./ticker.css";

const LINE_LASTS_MS = 5000;
const LONG_LIST = 36;

/** The screen's tape: who holds the game up from offline, a latecomer, and the latest word from the chat. */
export function Ticker() {
  const { room, chat, name } = useRoom();
  const missing = useMissing();
  const latecomer = useFresh(useLatecomer());
  const line = useFresh(inOrder(chat, room.notices).pop());
  const isUrgent = missing.length > 0 || latecomer;
  return (
    <div class={classes("ticker floats", isUrgent && "ticker-urgent")} role="status">
      {missing.length > 0 && <Missing ids={missing} />}
      {latecomer && (
        <p key={latecomer.id} class="ticker-welcome excerpt">
          <Token id={latecomer.id} /> {t("latecomer", { name: name(latecomer.id) })}
        </p>
      )}
      {line && (
        <p key={line.at} class="excerpt">
          {"from" in line && <Player id={line.from} />}
          {line.text}
        </p>
      )}
    </div>
  );
}

function Missing({ ids }: { ids: string[] }) {
  const { room, names } = useRoom();
  const isHostless = room.host_absent && ids.some((id) => id === room.host);
  const listed = names(ids, names(ids).length > LONG_LIST ? 2 : undefined);
  return (
    <p class="ticker-missing excerpt">
      <Icon name="unplugged" />{" "}
      {isHostless ? t("host-absent") : t("awaited-offline", { names: listed, count: ids.length })}
    </p>
  );
}

/** In the lobby a guest's piece drops onto the table, which is greeting enough. */
function useLatecomer() {
  const { room, game } = useRoom();
  const [latest, setLatest] = useState<{ id: string; at: number }>();
  useArrivals(
    room.players,
    ({ id }) => id,
    ({ id }) => game && setLatest({ id, at: serverNow() }),
  );
  return latest;
}

function useFresh<T extends { at: number }>(news: T | undefined): T | undefined {
  const until = (news?.at ?? 0) + LINE_LASTS_MS;
  return useNowAt([until]) < until ? news : undefined;
}
