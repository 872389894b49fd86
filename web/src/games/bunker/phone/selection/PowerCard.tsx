import type { ComponentChildren } from "preact";
import type { PowerFace } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import { iconOf } from "../../parts";
import { Picture } from "../pieces";
import "./power.css";

/** With children along its bottom edge it stands upright, and without them it lies on its side. */
export function PowerCard({ power, children }: { power: PowerFace; children?: ComponentChildren }) {
  return (
    <span
      class={classes("bp-power", power.scarlet ? "bp-scarlet" : "bp-amber", !children && "bp-power-wide")}
    >
      <Picture figure={<Icon name={iconOf(power.id)} />} />
      <span class="bp-power-words">
        {power.scarlet && <small>{t("bunker-scarlet")}</small>}
        <b class="display">{power.name}</b>
        {power.about}
      </span>
      {children}
    </span>
  );
}
