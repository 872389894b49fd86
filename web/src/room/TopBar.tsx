import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../base/words";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useRoom } from "./context";
import { Menu } from "./Menu";
import { Player } from "./Player";
import { ReactionPad } from "./Reactions";

export function TopBar({ aside, isQuiet }: { aside: ComponentChildren; isQuiet: boolean }) {
  const { myId, offer, send } = useRoom();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const skip = isQuiet ? undefined : offer("skip");
  return (
    <div class="top-bar">
      {myId ? (
        <Player id={myId} class="top-bar-me" />
      ) : (
        <span class="top-bar-me">
          <Icon name="eyeball" /> {t("spectator")}
        </span>
      )}
      {skip && <IconButton icon="next-button" label={t("skip-beat")} onClick={() => send(skip)} />}
      {aside && <div class="top-bar-aside">{aside}</div>}
      <ReactionPad />
      <IconButton icon="hamburger-menu" label={t("menu")} onClick={() => setMenuOpen(true)} />
      {isMenuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
