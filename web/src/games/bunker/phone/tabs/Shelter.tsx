import type { ComponentChildren } from "preact";
import type { FindingFace } from "../../../../generated/bunker";
import { t } from "../../../../kit";
import { DUTIES, nameOf } from "../../parts";
import { useHand } from "../context";
import { Counts, Facts, Instruments, Poster, Section } from "../pieces";
import { Search } from "../survival/Camp";
import { DutyRoom } from "../survival/Duties";

export function Shelter() {
  const { game } = useHand();
  return (
    <div class="stack">
      {!game.selection && (
        <>
          <Instruments />
          {DUTIES.map((duty) => (
            <DutyRoom key={duty} duty={duty} />
          ))}
          {game.outside.length > 0 && <Search />}
        </>
      )}
      {game.findings
        .map((finding) => (
          <Finding key={finding.id} finding={finding}>
            <p class="bp-hint">
              {t(`bunker-phone-finding-${game.unanswered.includes(finding.id) ? "open" : "settled"}`)}
            </p>
          </Finding>
        ))
        .reverse()}
      <World />
    </div>
  );
}

export function Finding({ finding, children }: { finding: FindingFace; children?: ComponentChildren }) {
  return (
    <Poster art="finding" subject={finding.icon} kicker={t("bunker-finding")} title={finding.title}>
      <p>{finding.story}</p>
      <Facts lines={finding.effects} />
      {children}
    </Poster>
  );
}

export function Catastrophe() {
  const { id, name, story, duty } = useHand().game.catastrophe;
  return (
    <Poster art={`catastrophes/${id}`} kicker={t("bunker-phone-catastrophe")} title={name}>
      <p>{story}</p>
      <Facts lines={[t("bunker-phone-vital-duty", { duty: nameOf(duty) })]} />
    </Poster>
  );
}

/** The catastrophe, the shelter, and what they make worth having. */
export function World() {
  const { shelter, counts, places, inside, selection } = useHand().game;
  return (
    <>
      <Catastrophe />
      <Poster
        art="door"
        tone="steel"
        kicker={t("bunker-phone-places", { places, inside: inside.length })}
        title={shelter.name}
      >
        <p>{shelter.story}</p>
        <Facts lines={shelter.rules} />
        {selection && <Instruments />}
      </Poster>
      <Section title={t("bunker-phone-counts")}>
        <Counts counts={counts} />
      </Section>
    </>
  );
}
