import type { BunkerView } from "../../../../generated/bunker";
import { Art, classes, Icon, t } from "../../../../kit";
import { GAUGES, iconOf, nameOf } from "../../parts";
import "./instruments.css";

const MOST_LAMPS = 5;

/** The schedule from this circle on, the gauges and the places. */
export function Instruments({ game, circle }: { game: BunkerView; circle?: number }) {
  return (
    <div class="bs-instruments">
      {circle && <Schedule circle={circle} ballots={game.selection?.ballots ?? []} />}
      <p class="bs-readout">
        {GAUGES.map((gauge) => (
          <span key={gauge}>
            <Icon name={iconOf(gauge)} label={nameOf(gauge)} />
            <span class="bs-gauge-name" aria-hidden="true">
              {nameOf(gauge)}
            </span>
            <b>{game.gauges[gauge]}</b>
          </span>
        ))}
      </p>
      <p class="bs-readout">
        <span>
          {t("bs-places")} <b>{game.places}</b>
        </span>
        <span>
          {t("bs-too-many")} <b>{Math.max(0, game.inside.length - game.places)}</b>
        </span>
      </p>
    </div>
  );
}

/** Circles as lamps, each with the ballots that follow it, as far as the door. A long way skips to its end. */
function Schedule({ circle, ballots }: { circle: number; ballots: readonly number[] }) {
  const last = Math.max(circle, ...ballots);
  const circles = Array.from({ length: last - circle + 1 }, (_, index) => circle + index);
  const stops = circles.length > MOST_LAMPS ? [...circles.slice(0, MOST_LAMPS - 2), null, last] : circles;
  return (
    <ol class="bs-schedule" aria-label={t("bs-schedule")}>
      {stops.map((stop) => {
        const exits = ballots.filter((after) => after === stop).length;
        return (
          <li key={stop} aria-current={stop === circle ? "step" : undefined}>
            {stop ? <span class={classes("bs-circle", stop === circle && "bs-lit")}>{stop}</span> : "…"}
            {exits > 0 && <Icon name={iconOf("exile")} label={t("bunker-phase-ballot")} />}
            {exits > 1 && `×${exits}`}
          </li>
        );
      })}
      <li>
        <Art name="bunker/door" label={t("bs-sealed")} />
      </li>
    </ol>
  );
}
