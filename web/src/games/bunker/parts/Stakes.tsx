import type { NightView, TaskView } from "../../../generated/bunker";
import { t } from "../../../kit";
import { Effects } from "./Points";
import { nameOf } from "./terms";

interface Manner {
  /** As on the screen, which marks the threatened room itself. */
  terse?: boolean;
  /** With no room for the gauges' names. */
  isCramped?: boolean;
}

/** What answers the night's event, and what it costs otherwise. */
export function EventStakes({ night, terse, isCramped }: { night: NightView } & Manner) {
  return (
    <>
      {t("bunker-successes", { count: night.needed })} <Effects of={night.loss} terse={isCramped} />
      {night.threatened && !terse && t("bunker-and-room", { room: nameOf(night.threatened) })}
    </>
  );
}

export function TaskStakes({ task, terse, isCramped }: { task: TaskView } & Manner) {
  return (
    <>
      <span class="bunker-stake">
        {t(terse ? "bunker-if-enough" : "bunker-if-enough-volunteer")}{" "}
        <Effects of={task.gain} terse={isCramped} />
      </span>{" "}
      <span class="bunker-stake">
        {t("bunker-or-else")} <Effects of={task.loss} terse={isCramped} />
      </span>
    </>
  );
}
