import type { ResultView, SpyView } from "../../../generated/spy";
import { classes, Icon, Player, t, useRoom } from "../../../kit";
import { isLong, placeOf, Stamp } from "./papers";
import "./finding.css";

/** Who won the round and why, who the spy was, and where everyone was. */
export function Finding({ game, result }: { game: SpyView; result: ResultView }) {
  const { name } = useRoom();
  const place = placeOf(game, result.location);
  const spies = result.spies.length;
  const suspect = result.suspect ? name(result.suspect) : "";
  const guess = placeOf(game, result.guess)?.name ?? "";
  return (
    <section class="spy-finding paper">
      <Stamp navy={result.winner === "civilians"}>{t(`spy-won-${result.winner}`, { spies })}</Stamp>
      <p>{t(`spy-why-${result.ending}`, { suspect, guess })}</p>
      <div>
        <span class="spy-label">{t("spy-spies", { spies })}</span>
        {result.spies.map((id) => (
          <Player key={id} id={id} />
        ))}
      </div>
      {place && (
        <div>
          <span class="spy-label">{t("spy-location")}</span>
          <p class={classes("spy-finding-place", isLong(place) && "spy-finding-long")}>
            <Icon name={place.icon} />
            {place.name}
          </p>
        </div>
      )}
    </section>
  );
}
