import type { ComponentChildren } from "preact";
import type { Acted, Beat, CouncilDecided, Upshot } from "../../../../generated/bunker";
import { Icon, Later, Token, t, useStep } from "../../../../kit";
import type { SoundName } from "../../../../sound";
import { EFFECT, Effects, iconOf, nameOf } from "../../parts";
import { Fit } from "../Fit";
import { Bust } from "../People";
import { type Moment, Narration, Sound, Stamp } from "../staging";
import "./telling.css";

const TOPIC_ICONS: Record<Upshot["topic"], string> = {
  event: "siren",
  task: "three-friends",
  haul: iconOf("supplies"),
  duty: "gears",
  help: iconOf("help"),
  sabotage: iconOf("harm"),
  search: iconOf("seek"),
  refuge: "camping-tent",
  neglect: "sands-of-time",
};

/** What the shelter either copes with or does not. */
const TESTED: readonly Upshot["topic"][] = ["event", "task", "duty"];

/** One beat of a night or a council, told on the shelter's own panel. */
export function Telling({ beat }: { beat: Beat }) {
  const { event } = beat;
  if (event.kind === "acted") return <Move beat={beat} event={event} />;
  if (event.kind === "upshot") return <Consequence beat={beat} event={event} />;
  if (event.kind === "decided") return <Decision beat={beat} event={event} />;
  return (
    <Story
      beat={beat}
      hero={<Icon name="fast-forward-button" />}
      heading={t("bs-moved-on")}
      sound="failure"
    />
  );
}

interface StoryProps {
  beat: Beat;
  hero: ComponentChildren;
  heading: ComponentChildren;
  sound: SoundName;
  /** When the text comes. The effect always waits. */
  textAt?: number;
  cause?: ComponentChildren;
  children?: ComponentChildren;
}

function Story({ beat, hero, heading, sound, textAt = 0, cause, children }: StoryProps) {
  return (
    <div class="bs-deck bs-story" role="status">
      <Sound beat={beat} name={sound} at={EFFECT} />
      <Narration beat={beat} text={beat.event.text} at={textAt} />
      <div class="bs-hero">{hero}</div>
      <Fit largest={1.75}>
        <h2>{heading}</h2>
        {cause}
        <Later beat={beat} at={textAt}>
          <p>{beat.event.text}</p>
        </Later>
        <Later beat={beat} at={EFFECT} entrance="bs-slam" class="bs-effect">
          {children}
        </Later>
      </Fit>
    </div>
  );
}

function Move({ beat, event: { player, choice, volunteer, success, harm } }: Moment<Acted>) {
  const isTold = useStep(beat, [EFFECT]) > 0;
  const result = success ? "success" : "failure";
  const heading = (
    <>
      <Icon name={iconOf(choice)} /> {nameOf(choice)}
      {volunteer && ` · ${t("bs-volunteer")}`}
    </>
  );
  return (
    <Story
      beat={beat}
      hero={<Bust id={player} harm={isTold && harm !== "none" ? harm : undefined} />}
      heading={heading}
      sound={harm === "none" ? result : harm}
      textAt={EFFECT / 3}
    >
      <Stamp tone={success ? "good" : "bad"}>{t(`bs-${result}`)}</Stamp>
      {harm !== "none" && (
        <Stamp tone={harm === "death" ? "scarlet" : "bad"}>
          <Icon name={iconOf(harm)} /> {t(`bs-${harm}`)}
        </Stamp>
      )}
    </Story>
  );
}

function Consequence({ beat, event }: Moment<Upshot>) {
  const { topic, good, room, players, changes } = event;
  const damage = Object.entries(event.damage);
  const isDuty = topic === "duty" && room !== null;
  const sound = damage.some(([, by]) => by > 0)
    ? "damage"
    : event.hurt.length
      ? "wound"
      : good
        ? "success"
        : "failure";
  const heading = (
    <>
      {isDuty ? nameOf(room) : t(`bs-topic-${topic}`)}
      {players.map((id) => (
        <Token key={id} id={id} />
      ))}
    </>
  );
  return (
    <Story
      beat={beat}
      hero={<Icon name={event.icon ?? (isDuty ? iconOf(room) : TOPIC_ICONS[topic])} />}
      heading={heading}
      sound={topic === "refuge" ? "admit" : sound}
    >
      {TESTED.includes(topic) && (
        <Stamp tone={good ? "good" : "bad"}>{t(good ? "bs-success" : "bs-failure")}</Stamp>
      )}
      <Effects of={changes} />
      {damage.map(([duty, by]) => (
        <Stamp key={duty} tone={by > 0 ? "bad" : "good"}>
          {t(by > 0 ? "bs-room-damaged" : "bs-room-mended", { room: nameOf(duty) })}
        </Stamp>
      ))}
      {event.healed.length > 0 && <Stamp tone="good">{t("bs-healed")}</Stamp>}
    </Story>
  );
}

function Decision({ beat, event: { council, admitted, agreed, changes } }: Moment<CouncilDecided>) {
  const count = (
    <p class="bs-count bs-spare">
      {council.options.map(
        ({ id, text, voters }) =>
          voters.length > 0 && (
            <span key={id}>
              {text}
              {voters.map((voter) => (
                <Token key={voter} id={voter} />
              ))}
            </span>
          ),
      )}
    </p>
  );
  return (
    <Story
      beat={beat}
      hero={<Icon name="gavel" />}
      heading={t("bs-council-decides")}
      cause={count}
      sound={admitted ? "admit" : agreed ? "council" : "tie"}
      textAt={EFFECT / 2}
    >
      <Effects of={changes} />
      {admitted && <Stamp tone="good">{t("bs-door-opens")}</Stamp>}
    </Story>
  );
}
