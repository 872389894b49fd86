import type { ResultView, SpyView } from "../../../generated/spy";
import { classes, Icon, Name, t, useRoom } from "../../../kit";
import { Backdrop, settingOf } from "./Backdrop";
import { Figure } from "./Figure";
import { isLong, placeOf, Stamp } from "./papers";
import "./finding.css";

interface Props {
  game: SpyView;
  result: ResultView;
}

/** The round's folder: who the spy was, where everyone was, who won and why, and what the points were for. */
export function Finding({ game, result }: Props) {
  const { name } = useRoom();
  const place = placeOf(game, result.location);
  const spies = result.spies.length;
  const suspect = result.suspect ? name(result.suspect) : "";
  const guess = placeOf(game, result.guess)?.name ?? "";
  const awards = result.points.filter(
    ({ reason }, index, all) => all.findIndex((other) => other.reason === reason) === index,
  );
  return (
    <section class="spy-finding">
      <Outcome result={result} />
      <p class="spy-verdict">
        <Stamp navy={result.winner === "civilians"}>{t(`spy-won-${result.winner}`, { spies })}</Stamp>
      </p>
      <p class="spy-why">{t(`spy-why-${result.ending}`, { suspect, guess })}</p>
      <div class="spy-fact">
        <Icon name="spy" />
        <p>
          <span class="spy-label">{t("spy-spies", { spies })}</span>
          {result.spies.map((id) => (
            <Name key={id} id={id} />
          ))}
        </p>
      </div>
      {place && (
        <div class="spy-fact">
          <Icon name={place.icon} />
          <p>
            <span class="spy-label">{t("spy-location")}</span>
            <b class={classes(isLong(place) && "spy-fact-long")}>{place.name}</b>
          </p>
        </div>
      )}
      <ul class="spy-awards">
        {awards.map(({ player, points, reason }) => (
          <li key={reason}>
            <b class="spy-gain">+{points}</b>{" "}
            <span>{t(`spy-for-${reason}`, { name: name(player), spies })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The spies out on the town, and behind bars whoever was convicted or guessed wrong. */
function Outcome({ result: { spies, winner, suspect, guesser } }: Pick<Props, "result">) {
  const prisoner = suspect ?? (winner === "civilians" ? guesser : null);
  const ids = prisoner && !spies.includes(prisoner) ? [...spies, prisoner] : spies;
  return (
    <div class={`spy-outcome spy-outcome-${ids.length}`}>
      <Backdrop setting={settingOf(winner)} />
      {ids.map((id) => (
        <div key={id} class={classes(id === prisoner && ids.length > 1 && "spy-cell")}>
          <Figure id={id} spy={spies.includes(id)} />
          {id === prisoner && <div class="spy-bars" />}
        </div>
      ))}
    </div>
  );
}
