import { useRef } from "preact/hooks";
import type { Beat, Exiled, PowerUsed } from "../../../generated/bunker";
import { Icon, Name, Token, t } from "../../../kit";
import { GAUGES, iconOf } from "../parts";
import { Cards, HeldCard } from "./dossier/Cards";
import { Counts, Log, People, Poster } from "./pieces";
import { Spotlight } from "./selection/Reveal";
import { Tally } from "./selection/Tally";
import type { Staged } from "./staging";
import { Resolution } from "./survival/Council";
import { FatePoster, Morning, Refuge, Sunrise } from "./survival/Dawn";
import { Incident } from "./survival/Night";
import { Changes, Deed, Result } from "./survival/Outcome";
import { Catastrophe, Finding } from "./tabs/Shelter";
import "./moment.css";

/** Tells the beats in step with the screen, so that a table with no screen misses nothing. */
export function Moment(staged: Staged) {
  const { beat } = staged;
  const run = useRef<Beat[]>([]);
  if (run.current[0]?.id !== beat.id) run.current = [beat, ...run.current];
  const earlier = run.current.slice(1).map(({ event }) => ({ text: event.text }));
  return (
    <>
      <div key={beat.id} class="bp-scene bp-moment">
        <Telling {...staged} />
      </div>
      {earlier.length > 0 && <Log lines={earlier} />}
    </>
  );
}

function Telling({ beat: { event }, isTold, card }: Staged) {
  switch (event.kind) {
    case "sirens":
      return <Catastrophe />;
    case "revealed":
    case "last_word":
      return <Spotlight player={event.player} trait={event.trait} card={card} />;
    case "power":
      return <PowerPlayed event={event} isTold={isTold} />;
    case "finding":
      return <Finding finding={event.finding} />;
    case "tally":
      return <Tally tally={event} isTold={isTold} />;
    case "exiled":
      return <Exile event={event} />;
    case "sealed":
      return (
        <Poster art="door" tone="steel" title={t("bunker-phone-sealed")}>
          <People ids={event.inside} />
        </Poster>
      );
    case "night_fell":
      return <Incident incident={event.incident} night={event.night} />;
    case "acted":
      return <Deed event={event} isTold={isTold} />;
    case "upshot":
      return <Result event={event} isTold={isTold} />;
    case "decided":
      return <Resolution event={event} isTold={isTold} />;
    case "dawned":
      return isTold ? <Morning {...event} /> : <Sunrise />;
    case "refuge":
      return <Refuge text={event.text} />;
    case "fate":
      return <FatePoster player={event.player} fate={isTold ? event.fate : undefined} />;
    default:
      return <Poster tone="steel" figure={<Icon name="megaphone" />} title={event.text} />;
  }
}

function Exile({ event: { player, text, dossier } }: { event: Exiled }) {
  const figure = (
    <>
      <Token id={player} />
      <Icon name={iconOf("exile")} />
    </>
  );
  return (
    <>
      <Poster tone="rust" figure={figure} kicker={<Name id={player} />} title={t("bunker-phone-leaves")}>
        <p>{text}</p>
      </Poster>
      <Cards>
        {Object.entries(dossier).map(([trait, card]) => (
          <HeldCard key={trait} trait={trait} card={card} />
        ))}
      </Cards>
    </>
  );
}

function PowerPlayed({ event, isTold }: { event: PowerUsed; isTold: boolean }) {
  const { power, text, cards } = event;
  return (
    <>
      <Poster
        tone={power.scarlet ? "scarlet" : "steel"}
        figure={<Icon name={iconOf(power.id)} />}
        kicker={power.scarlet && t("bunker-scarlet")}
        title={power.name}
      >
        <p>{isTold ? text : power.about}</p>
        {isTold && <Upheaval {...event} />}
      </Poster>
      {isTold && cards.length > 0 && (
        <Cards>
          {cards.map(({ player, trait, card }) => (
            <HeldCard key={player + trait} trait={trait} card={card} owner={player} />
          ))}
        </Cards>
      )}
    </>
  );
}

/** What a scarlet card did to the gauges, and to what counts. */
function Upheaval({ before, after }: PowerUsed) {
  const changes: Record<string, number> = {};
  for (const gauge of GAUGES) {
    const by = (after.gauges[gauge] ?? 0) - (before.gauges[gauge] ?? 0);
    if (by) changes[gauge] = by;
  }
  const isRevalued = Object.entries(after.counts).some(
    ([tag, { worth }]) => before.counts[tag]?.worth !== worth,
  );
  return (
    <>
      {Object.keys(changes).length > 0 && <Changes changes={changes} gauges={after.gauges} />}
      {isRevalued && <p>{t("bunker-phone-counts-now")}</p>}
      {isRevalued && <Counts counts={after.counts} />}
    </>
  );
}
