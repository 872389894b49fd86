import { t } from "../base/words";
import "./trouble.css";

/** The region is always there, since a screen reader misses one that arrives with its words. */
export function Trouble({ isCutOff }: { isCutOff: boolean }) {
  return (
    <div class="trouble floats" aria-live="polite">
      {isCutOff && <p>{t("reconnecting")}</p>}
    </div>
  );
}
