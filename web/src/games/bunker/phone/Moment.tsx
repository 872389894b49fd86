import { useRef } from "preact/hooks";
import type { Beat } from "../../../generated/bunker";
import { Art, Icon, Player, Token, t } from "../../../kit";
import { Card, Effects, Gauges, iconOf } from "../parts";
import { Finding, People, Poster } from "./bits";
import { useHand } from "./context";
import { FateCard, Morning } from "./Dawn";
import { Incident } from "./Night";
import { Outcome } from "./Outcome";
import { PowerCard } from "./Powers";
import type { Event, Staged } from "./staging";
import { Tally } from "./Tally";

const TOPIC_ART: Record<string, string> = {
  event: "door",
  help: "hatch",
  sabotage: "hatch",
  search: "second-shelter",
  refuge: "second-shelter",
  neglect: "finding",
};

/** Tells the beats in step with the screen, the newest on top, so that a table with no screen misses nothing. */
export function Moment({ beat, isTold }: Staged) {
  const run = useRef<Beat[]>([]);
  if (run.current[0]?.id !== beat.id) run.current = [beat, ...run.current];
  return (
    <div class="stack">
      {run.current.map(({ id, event }) => (
        <div key={id} class="stack bunker-phone-moment">
          {id === beat.id && <Picture event={event} isTold={isTold} />}
          {isTold || id !== beat.id ? <Telling event={event} /> : <Suspense event={event} />}
        </div>
      ))}
    </div>
  );
}

/** Over the line of the night that is being told. */
function Picture({ event, isTold }: { event: Event; isTold: boolean }) {
  if (event.kind === "acted") {
    const harm = isTold && event.harm !== "none" && event.harm;
    const outcome = isTold ? harm || (event.success ? "good" : "bad") : "open";
    return (
      <div class={`bunker-phone-picture bunker-phone-picture-${outcome}`}>
        <Token id={event.player} />
        <Icon key={outcome} name={iconOf(harm || event.choice)} />
      </div>
    );
  }
  if (event.kind !== "upshot") return null;
  const art = event.room ? `rooms/${event.room}` : (TOPIC_ART[event.topic] ?? "rooms/provisions");
  return (
    <div class="bunker-phone-picture">
      <Art name={`bunker/${art}`} />
    </div>
  );
}

function Suspense({ event }: { event: Event }) {
  if (event.kind === "acted" || event.kind === "upshot") return <Outcome event={event} isTold={false} />;
  return (
    <div class="bunker-phone-suspense">
      {event.kind === "fate" ? (
        <Player id={event.player} upright />
      ) : (
        <Icon name={event.kind === "dawned" ? "sunrise" : "vote"} />
      )}
      {event.kind === "dawned" && <p>{t("bunker-phone-dawn-chance", { chance: event.odds.chance })}</p>}
      {event.kind === "decided" && <p>{event.question}</p>}
    </div>
  );
}

function Telling({ event }: { event: Event }) {
  const { game } = useHand();
  switch (event.kind) {
    case "tally":
      return <Tally tally={event} />;
    case "finding":
      return <Finding finding={event.finding} />;
    case "night_fell":
      return <Incident incident={event.incident} night={event.night} />;
    case "acted":
      return <Outcome event={event} />;
    case "upshot":
      return (
        <>
          <Outcome event={event} />
          <Gauges levels={event.gauges} class="bunker-phone-gauges" />
        </>
      );
    case "dawned":
      return <Morning {...event} />;
    case "fate":
      return <FateCard player={event.player} fate={event.fate} />;
    case "refuge":
      return (
        <Poster art="second-shelter" title={t("bunker-refuge")}>
          <p>{event.text}</p>
        </Poster>
      );
    case "sealed":
      return (
        <Poster art="door" title={t("bunker-phone-sealed")}>
          <People ids={event.inside} />
        </Poster>
      );
    case "exiled":
      return (
        <>
          <Player id={event.player} class="bunker-phone-hero" />
          <p>{event.text}</p>
          <div class="bunker-phone-cards">
            {Object.entries(event.dossier).map(([trait, card]) => (
              <Card key={trait} game={game} trait={trait} card={card} />
            ))}
          </div>
        </>
      );
    case "power":
      return (
        <>
          <PowerCard power={event.power} />
          <p>{event.text}</p>
          <div class="bunker-phone-cards">
            {event.cards.map(({ player, trait, card }) => (
              <div key={player + trait} class="stack">
                <Player id={player} />
                <Card game={game} trait={trait} card={card} />
              </div>
            ))}
          </div>
        </>
      );
    case "decided":
      return (
        <div class="bunker-phone-file">
          <p>{event.text}</p>
          <p class="bunker-phone-tags">
            <Effects of={event.changes} />
          </p>
          {Object.entries(event.votes).map(([id, vote]) => (
            <Player key={id} id={id}>
              {vote}
            </Player>
          ))}
        </div>
      );
    default:
      return <p class="panel">{event.text}</p>;
  }
}
