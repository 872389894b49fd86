import { useEffect, useState } from "preact/hooks";
import type { SpyCard } from "../../../generated/spy";
import { Art, classes, Icon, t } from "../../../kit";
import { Stamp } from "../parts";
import "./card.css";

const HOLDING_KEYS = [" ", "Enter"];
const SPOKEN_MS = 8000;
const LEAVING = ["blur", "pagehide", "visibilitychange"];

/** The spy's card has the same two lines, of the same length, as anyone's. */
function faceOf({ spy, location, role }: SpyCard) {
  return {
    place: location?.name ?? t("spy-card-no-place"),
    role: role ?? t(spy ? "spy-card-spy" : "spy-card-no-role"),
  };
}

interface Props {
  card: SpyCard;
  /** Small type is chosen by the public list and never by the card, so that it is everyone's or nobody's. */
  small: boolean;
}

/** Its words are in the page only while it is held, or for a moment after a screen reader asks for them. */
export function Card({ card, small }: Props) {
  const [shown, setShown] = useState<"held" | "spoken" | null>(null);
  const hide = () => setShown(null);
  useEffect(() => {
    for (const leaving of LEAVING) window.addEventListener(leaving, hide);
    const timer = shown === "spoken" ? setTimeout(hide, SPOKEN_MS) : undefined;
    return () => {
      for (const leaving of LEAVING) window.removeEventListener(leaving, hide);
      clearTimeout(timer);
    };
  }, [shown]);
  const face = faceOf(card);
  return (
    <div class="spy-card-holder">
      <button
        type="button"
        class={classes("spy-card", small && "spy-card-small", shown === "held" && "spy-card-open")}
        onPointerDown={() => setShown("held")}
        onPointerUp={hide}
        onPointerLeave={hide}
        onPointerCancel={hide}
        onKeyDown={({ key }) => HOLDING_KEYS.includes(key) && setShown("held")}
        onKeyUp={hide}
        onBlur={hide}
        onContextMenu={(event) => event.preventDefault()}
      >
        <span class="spy-card-face" aria-hidden="true">
          {shown === "held" ? <Face {...face} /> : <Cover />}
        </span>
        <span class="spy-card-grip">
          <Icon name="finger-print" />
          {t("spy-card-hold")}
        </span>
      </button>
      <button type="button" class="unseen" tabIndex={-1} onClick={() => setShown("spoken")}>
        {t("spy-card-speak")}
      </button>
      <p class="unseen" aria-live="assertive">
        {shown === "spoken" && t("spy-card-spoken", face)}
      </p>
    </div>
  );
}

function Cover() {
  return (
    <>
      <Art name="spy/cover" class="cover" />
      <Stamp>{t("spy-top-secret")}</Stamp>
    </>
  );
}

function Face({ place, role }: { place: string; role: string }) {
  return (
    <span class="spy-card-form">
      <span class="spy-label">{t("spy-location")}</span>
      <span class="spy-card-place">{place}</span>
      <span class="spy-label">{t("spy-role")}</span>
      <span class="spy-card-role">{role}</span>
      <Stamp>{t("spy-card-eat")}</Stamp>
    </span>
  );
}
