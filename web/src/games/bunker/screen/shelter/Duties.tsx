import type { BunkerView } from "../../../../generated/bunker";
import { t } from "../../../../kit";
import { DUTIES, nameOf } from "../../parts";
import "./duties.css";

/** Under each room: how likely its keepers are to cope, and what is at stake. */
export function Duties({ game }: { game: BunkerView }) {
  return (
    <ul class="bs-duties">
      {DUTIES.map((duty) => {
        const { about, odds } = game.duties[duty] ?? {};
        return (
          <li key={duty} aria-label={nameOf(duty)}>
            <b key={odds?.chance} class="bs-total">
              <small>{t("bs-duty-chance")}</small> {odds?.chance}%
            </b>
            <span class="bs-meter">
              <i style={{ width: `${odds?.chance}%` }} />
            </span>
            <p>{about}</p>
          </li>
        );
      })}
    </ul>
  );
}
