import { Art, Invite, t, useRoom } from "../../../kit";
import { Stamp } from "./papers";
import "./vacancy.css";

/** The table has fallen under three, and this is how to fill it. */
export function Vacancy() {
  return (
    <div class="spy-vacancy">
      <Art name="spy/crowd" />
      <div class="spy-advert paper stack">
        <Stamp>{t("spy-short-stamp")}</Stamp>
        <p>{t("spy-short-how")}</p>
      </div>
      <Invite isHidden={useRoom().room.code_hidden} />
    </div>
  );
}
