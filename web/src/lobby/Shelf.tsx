import type { ComponentChildren } from "preact";
import { t } from "../base/words";
import { classes } from "../ui/classes";
import { Art } from "../ui/Icon";
import "./shelf.css";

/** A plank for game boxes. Everything on it is sized by `font-size`. */
export function Shelf({ class: extra, children }: { class: string; children: ComponentChildren }) {
  return (
    <div class={classes("shelf", extra)}>
      <div class="boxes">{children}</div>
      <Art name="lobby/shelf" />
    </div>
  );
}

/** 8em by 10em. Once a game is picked, its box comes forward and the others step back. */
export function GameBox({ id, picked }: { id: string; picked?: string | null }) {
  return (
    <span class={classes("box", picked && (id === picked ? "box-picked" : "box-passed"))}>
      <Art name={`lobby/box-${id}`} />
      <span class="box-title">{t(`${id}-title`)}</span>
    </span>
  );
}
