import type { Acted, Upshot } from "../../../../generated/bunker";
import { Art, Icon, Name, Player, Token, t } from "../../../../kit";
import { Effects, iconOf, nameOf, refugeArt, topicOf } from "../../parts";
import { useHand } from "../context";
import { Badge, Facts, Gauges, Poster, Tags, type Tone } from "../pieces";

const TONES = { good: "amber", bad: "steel", wound: "rust", death: "scarlet" } satisfies Record<string, Tone>;

const TOPIC_ART: Record<string, string> = {
  event: "door",
  help: "hatch",
  sabotage: "hatch",
  search: "night/seekers",
  quiet: "hatch",
  neglect: "finding",
};

function artOf({ topic, room, good }: Upshot, isTold: boolean): string {
  if (topic === "search" && isTold && !good) return "night/lost-trail";
  return room && topic !== "help" ? `rooms/${room}` : (TOPIC_ART[topic] ?? "rooms/provisions");
}

const outcomeOf = ({ harm, success }: Acted) => (harm !== "none" ? harm : success ? "good" : "bad");

/** One move of a night. Until it `isTold`, only the choice shows. */
export function Deed({ event, isTold }: { event: Acted; isTold: boolean }) {
  const { player, choice, volunteer, harm, story } = event;
  const outcome = outcomeOf(event);
  const icon = iconOf(isTold && harm !== "none" ? harm : choice);
  const figure = (
    <>
      <Token id={player} />
      <Icon key={icon} name={icon} />
    </>
  );
  return (
    <Poster
      tone={isTold ? TONES[outcome] : "steel"}
      figure={figure}
      kicker={
        <>
          <Name id={player} />
          {volunteer && ` · ${t("bunker-task")}`}
        </>
      }
      title={`${nameOf(choice)}${isTold ? `: ${t(`bunker-phone-${outcome}`)}` : "…"}`}
    >
      {isTold && <p>{story}</p>}
    </Poster>
  );
}

/** One consequence of a night, and then what it changed. */
export function Result({ event, isTold }: { event: Upshot; isTold: boolean }) {
  const { game } = useHand();
  const { room, icon, good, text, changes, gauges, damage } = event;
  const hit = Object.entries(damage).filter(([, by]) => by > 0);
  return (
    <Poster
      art={event.topic === "refuge" ? refugeArt(game) : artOf(event, isTold)}
      subject={room ? null : icon}
      figure={isTold && hit.length > 0 && <Art name="bunker/damage-1" class="cover" />}
      tone={!isTold ? "steel" : good ? "amber" : "rust"}
      title={topicOf(event)}
    >
      {isTold && <p>{text}</p>}
      {isTold && <Facts lines={hit.map(([duty]) => t("bunker-phone-room-hit", { room: nameOf(duty) }))} />}
      {isTold && <Changes changes={changes} gauges={gauges} />}
    </Poster>
  );
}

export function Changes({ changes, gauges }: Pick<Upshot, "changes" | "gauges">) {
  return (
    <>
      <Tags>
        <Effects of={changes} />
      </Tags>
      <Gauges levels={gauges} />
    </>
  );
}

/** Either of them in short, for reading afterwards. */
export function ReportLine({ event }: { event: Acted | Upshot }) {
  return (
    <div class="bp-plate">
      {event.kind === "acted" ? (
        <p class="bp-between">
          <Player id={event.player} />
          <Badge icon={iconOf(event.choice)} lit={event.success}>
            {t(`bunker-phone-${outcomeOf(event)}`)}
          </Badge>
        </p>
      ) : (
        <h3 class="caption">{topicOf(event)}</h3>
      )}
      <p>{event.kind === "acted" ? event.story : event.text}</p>
      <Tags>{event.kind === "upshot" && <Effects of={event.changes} />}</Tags>
    </div>
  );
}
