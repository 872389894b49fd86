import type { ComponentChildren } from "preact";
import { t } from "../base/words";
import { classes } from "../ui/classes";
import { Emblem } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { useRoom } from "./context";
import "./player.css";

interface Props {
  id: string;
  class?: string;
}

const [LONG_NAME, LONGEST_NAME] = [9, 12];

/** Greyed while the guest is offline. */
export function Token({ id, class: extra }: Props) {
  const { look, online } = useRoom().guest(id);
  return <Emblem look={look} class={classes(online === false && "token-away", extra)} />;
}

/** A long name is set narrow and wraps: twenty wide letters take 15em. */
export function Name({ id, class: extra }: Props) {
  const name = useRoom().name(id);
  const size = classes(name.length > LONG_NAME && "name-long", name.length > LONGEST_NAME && "name-longest");
  return <bdi class={classes("name", size, extra)}>{name}</bdi>;
}

/** The token with the name beside it or, when `upright`, under it. Children go under the name. */
export function Player({
  id,
  upright,
  class: extra,
  children,
}: Props & { upright?: boolean; children?: ComponentChildren }) {
  const { bot, online } = useRoom().guest(id);
  return (
    <span class={classes("player", upright && "player-upright", extra)}>
      <span class="player-token">
        <Token id={id} />
        {bot && <Badge icon="robot-antennas" label={t("bot")} />}
        {online === false && <Badge icon="unplugged" label={t("offline")} />}
      </span>
      <span class="player-words">
        <Name id={id} />
        {children && <span class="player-note">{children}</span>}
      </span>
    </span>
  );
}

function Badge(props: { icon: string; label: string }) {
  return (
    <span class="player-badge">
      <Icon name={props.icon} label={props.label} />
    </span>
  );
}

interface PickerProps {
  ids: readonly string[];
  picked?: string | null;
  onPick: (id: string) => void;
  note?: (id: string) => ComponentChildren;
}

/** Two columns of players to tap. */
export function PlayerPicker({ ids, picked, onPick, note }: PickerProps) {
  return (
    <div class="player-picker">
      {ids.map((id) => (
        <button key={id} type="button" class="button" aria-pressed={id === picked} onClick={() => onPick(id)}>
          <Player id={id}>{note?.(id)}</Player>
        </button>
      ))}
    </div>
  );
}

/** For the screen: «Ждём:» with a few names, or with many tokens. */
export function Awaited({ ids, class: extra }: { ids: readonly string[]; class?: string }) {
  const { names } = useRoom();
  if (!ids.length) return null;
  const Each = ids.length > 2 ? Token : Player;
  return (
    <p class={classes("awaited", extra)}>
      <span class="caption">{t("awaited")}</span>
      {ids.map((id) => (
        <Each key={id} id={id} />
      ))}
      {Each === Token && <span class="awaited-names">{names(ids, 3)}</span>}
    </p>
  );
}
