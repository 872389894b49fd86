import { Icon } from "../ui/Icon";
import { t } from "../ui/words";
import "./trouble.css";

/** The region is always there, since a screen reader misses one that arrives with its words. */
export function Trouble({ isCutOff }: { isCutOff: boolean }) {
  return (
    <div class="trouble floats" aria-live="polite">
      {isCutOff && (
        <p>
          <Icon name="unplugged" /> {t("reconnecting")}
        </p>
      )}
    </div>
  );
}
