import type { Ending } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { iconOf, winnersOf } from "../../parts";
import { Fit } from "../Fit";
import { Members } from "../People";

/** The winners by name, once every fate has been told. Only a saboteur can win without living. */
export function Honours({ fates }: Pick<Ending, "fates">) {
  const winners = winnersOf(fates);
  const dead = winners.filter((id) => !fates[id]?.lived);
  return (
    <section class="bs-honours rising">
      <h2 class="bs-banner">
        <span>
          {winners.length > 0 && <Icon name="laurels-trophy" />}{" "}
          {t("bunker-winners", { count: winners.length })}
        </span>
      </h2>
      <Fit largest={2.25} class="bs-crowd">
        <Members ids={winners.filter((id) => !dead.includes(id))} />
        {dead.length > 0 && (
          <div class="bs-posthumous">
            <p>
              <Icon name={iconOf("harm")} /> {t("bs-won-dead")}
            </p>
            <Members ids={dead} />
          </div>
        )}
      </Fit>
    </section>
  );
}
