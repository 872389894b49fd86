import type { Ending } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import { iconOf } from "../../parts";
import { Person } from "../People";

const FEW = 8;

interface Props {
  fates: Ending["fates"];
  isTold: (id: string) => boolean;
  /** Whose fate is being told. */
  lit?: string;
}

/** Everyone in the morning light. Whoever had any hope is a shadow until their fate is told. */
export function Roll({ fates, isTold, lit }: Props) {
  const players = Object.entries(fates);
  return (
    <div class={classes("bs-group bs-roll", players.length > FEW && "bs-long-roll")}>
      {players.map(([id, destiny]) => {
        const fate = isTold(id) ? destiny : undefined;
        const isDead = !destiny.lived && (fate !== undefined || destiny.chance === null);
        return (
          <Person
            key={id}
            id={id}
            harm={isDead ? "death" : undefined}
            class={classes(id === lit && "bs-called", !fate && !isDead && "bs-untold")}
          >
            <span class="bs-medals">
              {fate?.won && <Medal class="bs-winner" icon="laurels-trophy" label={t("bs-won")} />}
              {fate?.line && <Medal icon={iconOf(fate.line)} label={t(`bunker-line-${fate.line}`)} />}
            </span>
          </Person>
        );
      })}
    </div>
  );
}

function Medal({ icon, label, class: extra }: { icon: string; label: string; class?: string }) {
  return (
    <span class={classes("bs-slam", extra)}>
      <Icon name={icon} label={label} />
    </span>
  );
}
