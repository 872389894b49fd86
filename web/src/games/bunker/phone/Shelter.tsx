import type { SearchProgress } from "../../../generated/bunker";
import { Art, t } from "../../../kit";
import { DUTIES, Gauges, nameOf } from "../parts";
import { Chance, Counts, Facts, Finding, Poster, Section } from "./bits";
import { useHand } from "./context";
import { DutyRoom } from "./Duties";

export function Shelter() {
  const { game } = useHand();
  return (
    <div class="stack">
      {!game.selection && (
        <>
          <Gauges levels={game.gauges} class="bunker-phone-gauges" />
          {DUTIES.map((duty) => (
            <DutyRoom key={duty} duty={duty} />
          ))}
          {game.outside.length > 0 && <Search search={game.search} />}
        </>
      )}
      {game.findings
        .map((finding) => (
          <Finding key={finding.id} finding={finding}>
            <p class="bunker-phone-hint">
              {t(
                game.unanswered.includes(finding.id)
                  ? "bunker-phone-finding-open"
                  : "bunker-phone-finding-settled",
              )}
            </p>
          </Finding>
        ))
        .reverse()}
      <World />
    </div>
  );
}

/** The catastrophe, the shelter, and what they make worth having. */
export function World() {
  const { catastrophe, shelter, counts, gauges, places, inside, selection } = useHand().game;
  return (
    <>
      <Poster
        art={`catastrophes/${catastrophe.id}`}
        kicker={t("bunker-phone-catastrophe")}
        title={catastrophe.name}
      >
        <p>{catastrophe.story}</p>
        <Facts lines={[t("bunker-phone-vital-duty", { duty: nameOf(catastrophe.duty) })]} />
      </Poster>
      <Poster
        art="door"
        kicker={t("bunker-phone-places", { places, inside: inside.length })}
        title={shelter.name}
      >
        <p>{shelter.story}</p>
        <Facts lines={shelter.rules} />
      </Poster>
      {selection && <Gauges levels={gauges} class="bunker-phone-gauges" />}
      <Section title={t("bunker-phone-counts")}>
        <Counts counts={counts} />
      </Section>
    </>
  );
}

export function Search({ search }: { search: SearchProgress }) {
  return (
    <section class="panel bunker-phone-search">
      <Art name="bunker/second-shelter" />
      <div>
        <h2 class="caption">{t("bunker-refuge")}</h2>
        <p>{search.refuge ?? t("bunker-phone-search")}</p>
      </div>
      {!search.refuge && <Chance percent={search.progress} />}
    </section>
  );
}
