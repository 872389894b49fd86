import type { Acted, Upshot } from "../../../generated/bunker";
import { Icon, Player, t } from "../../../kit";
import { Effects, iconOf, nameOf } from "../parts";
import { Badge } from "./bits";

/** One move of a night, or one of its consequences. Until it `isTold`, only the cause shows. */
export function Outcome({ event, isTold = true }: { event: Acted | Upshot; isTold?: boolean }) {
  if (event.kind === "upshot")
    return (
      <div class="bunker-phone-file">
        <h3 class="caption">
          <Icon
            name={event.good ? "check-mark" : "cross-mark"}
            label={t(event.good ? "bunker-phone-good" : "bunker-phone-bad")}
          />{" "}
          {event.topic === "duty" && event.room ? nameOf(event.room) : t(`bunker-phone-topic-${event.topic}`)}
        </h3>
        <p>{event.text}</p>
        <p class="bunker-phone-tags">{isTold && <Effects of={event.changes} />}</p>
      </div>
    );
  return (
    <div class="bunker-phone-file">
      <Player id={event.player} />
      <p class="bunker-phone-tags">
        <Badge icon={iconOf(event.choice)}>{nameOf(event.choice)}</Badge>
        {event.volunteer && <Badge>{t("bunker-task")}</Badge>}
        {isTold && (
          <Badge icon={event.success ? "check-mark" : "cross-mark"} tone={event.success ? "lit" : undefined}>
            {t(event.success ? "bunker-phone-good" : "bunker-phone-bad")}
          </Badge>
        )}
        {isTold && event.harm !== "none" && (
          <Badge icon={iconOf(event.harm)} tone={event.harm === "death" ? "scarlet" : undefined}>
            {t(`bunker-phone-harm-${event.harm}`)}
          </Badge>
        )}
      </p>
      {isTold && <p>{event.text}</p>}
    </div>
  );
}
