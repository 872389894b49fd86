import { asset } from "../base/assets";
import { classes } from "./classes";
import "./icon.css";

interface Props {
  name: string;
  class?: string;
  /** Without a label the picture is decoration, and a screen reader passes over it. */
  label?: string;
}

/** One of game-icons.net, 1em square, in the colour of the text. */
export function Icon({ name, label, class: extra }: Props) {
  const mask = `url("${asset(`icons/${name}.svg`)}")`;
  const meaning = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return <span class={classes("icon", extra)} style={{ WebkitMaskImage: mask }} {...meaning} />;
}

/** A drawing from web/art, such as `spy/agent`. */
export function Art({ name, label = "", class: extra }: Props) {
  return <img class={classes("art", extra)} src={asset(`art/${name}.svg`)} alt={label} draggable={false} />;
}
