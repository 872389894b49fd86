import type { NightView, TaskView } from "../../../generated/bunker";
import { t } from "../../../kit";
import { Effects } from "./Points";
import { nameOf } from "./terms";

/** What answers the night's event, and what it costs otherwise. The screen, which is `terse`, marks the room itself. */
export function EventStakes({ night, terse }: { night: NightView; terse?: boolean }) {
  return (
    <>
      {t("bunker-successes", { count: night.needed })} <Effects of={night.loss} terse={terse} />
      {night.threatened && !terse && t("bunker-and-room", { room: nameOf(night.threatened) })}
    </>
  );
}

export function TaskStakes({ task, terse }: { task: TaskView; terse?: boolean }) {
  return (
    <>
      <span class="bunker-stake">
        {t(terse ? "bunker-if-enough" : "bunker-if-enough-volunteer")}{" "}
        <Effects of={task.gain} terse={terse} />
      </span>{" "}
      <span class="bunker-stake">
        {t("bunker-or-else")} <Effects of={task.loss} terse={terse} />
      </span>
    </>
  );
}
