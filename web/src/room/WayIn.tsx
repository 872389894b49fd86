import { t } from "../base/words";
import { spaced } from "../net/passes";
import { classes } from "../ui/classes";
import { useAddress } from "./address";
import { useRoom } from "./context";
import "./invite.css";

/** For a game's screen, 2.25rem by at most 10rem: how a latecomer, or a guest on a borrowed phone, gets in. */
export function WayIn({ class: extra }: { class?: string }) {
  const { room } = useRoom();
  const address = useAddress();
  if (room.code_hidden) return null;
  return (
    <p class={classes("way-in", extra)}>
      <span class="excerpt">{address.shown}</span>
      <span>
        {t("way-in")} <b>{spaced(room.code)}</b>
      </span>
    </p>
  );
}
