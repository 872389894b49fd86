import type { BunkerView } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import { GAUGES, iconOf, nameOf } from "../../parts";

const CIRCLES_AHEAD = 4;

/** The next circles as lamps, each with the ballots that follow it; then the gauges and the places. */
export function Schedule({ game }: { game: BunkerView }) {
  const { circle = 0, ballots = [], ballot = null } = game.selection ?? {};
  const ahead = ballot ? 0 : Math.min(CIRCLES_AHEAD, Math.max(0, ...ballots) - circle + 1);
  const circles = Array.from({ length: ahead }, (_, index) => circle + index);
  return (
    <div class="bs-instruments">
      {ahead > 0 && (
        <ol class="bs-schedule" aria-label={t("bs-schedule")}>
          {circles.map((each) => (
            <Step
              key={each}
              circle={each}
              isNow={each === circle}
              exits={ballots.filter((after) => after === each).length}
            />
          ))}
        </ol>
      )}
      <p class="bs-readout">
        {GAUGES.map((gauge) => (
          <span key={gauge}>
            <Icon name={iconOf(gauge)} label={nameOf(gauge)} /> <b>{game.gauges[gauge]}</b>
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

function Step({ circle, isNow, exits }: { circle: number; isNow: boolean; exits: number }) {
  return (
    <li aria-current={isNow ? "step" : undefined}>
      <span class={classes("bs-circle", isNow && "bs-lit")}>{circle}</span>
      {exits > 0 && <Icon name="vote" label={t("bunker-phase-ballot")} />}
      {exits > 1 && `×${exits}`}
    </li>
  );
}
