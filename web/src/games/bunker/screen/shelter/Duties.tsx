import type { BunkerView } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { DUTIES, iconOf, nameOf, Points } from "../../parts";
import { Fit } from "../Fit";
import "./decks.css";

export function Duties({ game }: { game: BunkerView }) {
  return (
    <ul class="bs-deck bs-duties">
      {DUTIES.map((duty) => {
        const { about, odds } = game.duties[duty] ?? {};
        const [cause] = (odds?.reasons ?? [])
          .filter(({ trait }) => trait)
          .sort((one, other) => Math.abs(other.percent) - Math.abs(one.percent));
        return (
          <li key={duty}>
            <h2>
              <Icon name={iconOf(duty)} /> {nameOf(duty)}
            </h2>
            <Fit>
              <p>{about}</p>
              <p class="bs-spare muted">
                {cause ? (
                  <>
                    <Points amount={cause.percent} unit="%" /> {cause.text}
                  </>
                ) : (
                  t("bs-no-cards")
                )}
              </p>
            </Fit>
            <p class="bs-meter">
              {odds?.chance}%<i style={{ width: `${odds?.chance}%` }} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}
