import { classes, Icon, t } from "../../../kit";
import { GAUGES, iconOf, nameOf, TOP_LEVEL } from "./terms";
import "./gauges.css";

const LAMPS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

/** The shelter's three gauges as rows of lamps, sized by `font-size`. */
export function Gauges({
  levels,
  class: extra,
}: {
  levels: Partial<Record<string, number>>;
  class?: string;
}) {
  return (
    <div class={classes("bunker-gauges", extra)}>
      {GAUGES.map((gauge) => {
        const level = levels[gauge] ?? 0;
        const label = t("bunker-gauge-level", { gauge: nameOf(gauge), level, top: TOP_LEVEL });
        return (
          <div key={gauge} class="bunker-gauge" role="img" aria-label={label}>
            <span>{nameOf(gauge)}</span>
            <span class="bunker-lamps">
              <Icon name={iconOf(gauge)} />
              {LAMPS.map((lamp) => (
                <i key={lamp} class={classes(lamp <= level && "bunker-lamp-lit")} />
              ))}
              <b>{level}</b>
            </span>
          </div>
        );
      })}
    </div>
  );
}
