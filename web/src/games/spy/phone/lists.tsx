/** The two lists in which anyone, the spy or not, may privately cross things out. */
import type { SpyView } from "../../../generated/spy";
import { classes, t, usePrivate } from "../../../kit";
import { areQuestionsOn, IndexCard, Legend, Portrait, placesOf, Spent } from "../parts";
import "./lists.css";

export function useCrossOuts(game: SpyView, list: "locations" | "players") {
  const [crossed, keep] = usePrivate<string[]>(`spy-crossed-${list}`, [], game.deal);
  const toggle = (id: string) =>
    keep(crossed.includes(id) ? crossed.filter((other) => other !== id) : [...crossed, id]);
  return { crossed, toggle };
}

interface PlacesProps {
  game: SpyView;
  crossed: readonly string[];
  pressed: readonly string[];
  onTap: (id: string) => void;
}

export function Places({ game, crossed, pressed, onTap }: PlacesProps) {
  return (
    <div class="spy-places">
      {placesOf(game).map((place) => (
        <button
          key={place.id}
          type="button"
          class={classes(crossed.includes(place.id) && "spy-crossed")}
          aria-pressed={pressed.includes(place.id)}
          onClick={() => onTap(place.id)}
        >
          <IndexCard place={place} />
        </button>
      ))}
    </div>
  );
}

export function Locations({ game }: { game: SpyView }) {
  const { crossed, toggle } = useCrossOuts(game, "locations");
  return (
    <div class="stack">
      {game.phase !== "result" && game.phase !== "over" && <p class="spy-hint">{t("spy-cross-locations")}</p>}
      <Places game={game} crossed={crossed} pressed={crossed} onTap={toggle} />
    </div>
  );
}

export function Suspects({ game, scores }: { game: SpyView; scores: SpyView["scores"] | undefined }) {
  const { crossed, toggle } = useCrossOuts(game, "players");
  return (
    <div class="stack">
      {areQuestionsOn(game) && <p class="spy-hint">{t("spy-cross-players")}</p>}
      <div class="spy-portraits">
        {game.order.map((id, index) => (
          <button
            key={id}
            type="button"
            class={classes(crossed.includes(id) && "spy-crossed spy-struck")}
            aria-pressed={crossed.includes(id)}
            onClick={() => toggle(id)}
          >
            {areQuestionsOn(game) && <span class="spy-tag">{index + 1}</span>}
            <Portrait id={id} />
            <span class="spy-score">{scores && t("spy-points", { points: scores[id] ?? 0 })}</span>
            <Spent game={game} id={id} />
          </button>
        ))}
      </div>
      <Legend game={game} />
    </div>
  );
}
