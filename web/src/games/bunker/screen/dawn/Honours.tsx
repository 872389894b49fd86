import type { Ending } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { Crowd } from "../People";

/** The winners by name, once every fate has been told. */
export function Honours({ fates }: Pick<Ending, "fates">) {
  const winners = Object.keys(fates).filter((id) => fates[id]?.won);
  return (
    <section class="bs-honours rising">
      <h2 class="bs-banner">
        <span>
          <Icon name="laurels-trophy" /> {t("bs-winners", { count: winners.length })}
        </span>
      </h2>
      <Crowd ids={winners} largest={2.25} />
    </section>
  );
}
