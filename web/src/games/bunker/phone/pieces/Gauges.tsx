import { classes, Icon, t } from "../../../../kit";
import { GAUGES, iconOf, nameOf, TOP_LEVEL } from "../../parts";
import { useHand } from "../context";
import { Bill } from "./Odds";
import { Fold } from "./Section";
import "./gauges.css";

const LAMPS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export function Gauges({ levels }: { levels: Partial<Record<string, number>> }) {
  return (
    <div class="bp-grid bp-grid-3">
      {GAUGES.map((gauge) => (
        <Gauge key={gauge} gauge={gauge} level={levels[gauge] ?? 0} />
      ))}
    </div>
  );
}

/** A row of lamps. Those that would be lit or put out on the way to `after` are hatched. */
export function Gauge({ gauge, level, after = level }: { gauge: string; level: number; after?: number }) {
  const reading = after !== level ? `${level} → ${after}` : String(level);
  const label = t("bunker-gauge-level", { gauge: nameOf(gauge), level: reading, top: TOP_LEVEL });
  const [kept, touched] = [Math.min(level, after), Math.max(level, after)];
  return (
    <span class="bp-gauge" role="img" aria-label={label}>
      {nameOf(gauge)}
      <span>
        <Icon name={iconOf(gauge)} />
        {LAMPS.map((lamp) => (
          <i key={lamp} class={classes(lamp <= kept ? "bp-lit" : lamp <= touched && "bp-at-stake")} />
        ))}
        <b>{reading}</b>
      </span>
    </span>
  );
}

/** The gauges as they stand, and why they matter. */
export function Instruments() {
  const { gauges, level, inside } = useHand().game;
  if (!inside.length) return <p class="bp-notice">{t("bunker-phone-fallen")}</p>;
  return (
    <>
      <Gauges levels={gauges} />
      <p class="bp-hint">{t("bunker-phone-gauges-explained", { level })}</p>
      <Forecast />
    </>
  );
}

/** Hidden cards move the chance by tens of points, so a figure in the heading would promise too much. */
const outlookAt = (chance: number) => (chance < 35 ? "poor" : chance < 70 ? "even" : "good");

export function Forecast() {
  const { forecast } = useHand().game;
  return (
    forecast && (
      <Fold
        title={<span class="bp-sentence">{t(`bunker-phone-forecast-${outlookAt(forecast.chance)}`)}</span>}
      >
        <p class="bp-hint">{t("bunker-phone-forecast-hint")}</p>
        <Bill odds={forecast} />
      </Fold>
    )
  );
}
