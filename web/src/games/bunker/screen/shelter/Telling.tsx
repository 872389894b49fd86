import type { ComponentChildren } from "preact";
import type { Acted, Beat, BunkerView, Upshot } from "../../../../generated/bunker";
import { Icon, Later, Token, t, useStep } from "../../../../kit";
import type { SoundName } from "../../../../sound";
import { Effects, iconOf, nameOf, OUTCOME } from "../../parts";
import { Fit } from "../Fit";
import { Bust } from "../People";
import { type Moment, Narration, Sentences, Sound, Stamp } from "../staging";
import { Dial } from "./Dial";
import "./telling.css";

/** The first sentence has said how it went, and the stamp falls. What it cost waits for `OUTCOME`. */
const STAMP = 0.35;

const TOPIC_ICONS: Record<string, string> = {
  task: "three-friends",
  haul: iconOf("supplies"),
  help: iconOf("help"),
  sabotage: iconOf("harm"),
  refuge: "camping-tent",
};

/** What the shelter either copes with or does not. */
const TESTED: readonly Upshot["topic"][] = ["event", "task", "duty"];

/** One beat of a night, told on the shelter's own panel. */
export function Telling({ game, beat }: { game: BunkerView; beat: Beat }) {
  const { event } = beat;
  if (event.kind === "acted") return <Move beat={beat} event={event} />;
  if (event.kind === "upshot") return <Consequence game={game} beat={beat} event={event} />;
  return (
    <Story
      beat={beat}
      hero={<Seal icon="fast-forward-button" />}
      heading={t("bs-moved-on")}
      sound="failure"
    />
  );
}

const Seal = ({ icon }: { icon: string }) => (
  <span class="bs-seal">
    <Icon name={icon} />
  </span>
);

interface StoryProps {
  beat: Beat;
  hero: ComponentChildren;
  heading: ComponentChildren;
  /** Left out where nothing was put to the test. */
  success?: boolean;
  /** It comes with the children. */
  sound?: SoundName;
  children?: ComponentChildren;
}

function Story({ beat, hero, heading, success, sound, children }: StoryProps) {
  const result = success ? "success" : "failure";
  return (
    <div class="bs-deck bs-story" role="status">
      {sound && <Sound beat={beat} name={sound} at={OUTCOME} />}
      <Narration beat={beat} text={beat.event.text} />
      <div class="bs-hero">
        {hero}
        {success !== undefined && (
          <Later beat={beat} at={STAMP} entrance="bs-slam" class="bs-result">
            <Sound beat={beat} name={result} at={STAMP} />
            <Stamp tone={success ? "good" : "bad"}>{t(`bs-${result}`)}</Stamp>
          </Later>
        )}
      </div>
      <Fit largest={1.75}>
        <h2>{heading}</h2>
        <Sentences beat={beat} text={beat.event.text} until={OUTCOME} />
        <Later beat={beat} at={OUTCOME} entrance="bs-slam" class="bs-effect">
          {children}
        </Later>
      </Fit>
    </div>
  );
}

function Move({ beat, event: { player, choice, volunteer, success, harm } }: Moment<Acted>) {
  const isTold = useStep(beat, [OUTCOME]) > 0;
  const hurt = harm === "none" ? undefined : harm;
  const heading = (
    <>
      <Icon name={iconOf(choice)} /> {nameOf(choice)}
      {volunteer && ` · ${t("bs-volunteer")}`}
    </>
  );
  return (
    <Story
      beat={beat}
      hero={<Bust id={player} harm={isTold ? hurt : undefined} />}
      heading={heading}
      success={success}
      sound={hurt}
    >
      {hurt && (
        <Stamp tone={hurt === "death" ? "scarlet" : "bad"}>
          <Icon name={iconOf(hurt)} /> {t(`bs-${hurt}`)}
        </Stamp>
      )}
    </Story>
  );
}

function soundOf({ topic, good, damage, hurt, changes }: Upshot): SoundName | undefined {
  if (topic === "refuge") return "admit";
  if (Object.values(damage).some((by) => by > 0)) return "damage";
  if (hurt.length) return "wound";
  if (!TESTED.includes(topic)) return good ? "success" : "failure";
  const levels = Object.values(changes);
  return levels.length === 0 ? undefined : levels.some((by) => by < 0) ? "notch_down" : "notch_up";
}

function Consequence({ game, beat, event }: Moment<Upshot> & { game: BunkerView }) {
  const { topic, good, room, players, changes } = event;
  const subject = topic === "duty" && room ? room : undefined;
  const heading = (
    <>
      {subject ? nameOf(subject) : t(`bs-topic-${topic}`)}
      {players.map((id) => (
        <Token key={id} id={id} />
      ))}
    </>
  );
  const hero =
    topic === "search" ? (
      <Dial value={game.search.progress} top={100} unit="%" />
    ) : (
      <Seal icon={event.icon ?? TOPIC_ICONS[topic] ?? iconOf(subject ?? topic)} />
    );
  return (
    <Story
      beat={beat}
      hero={hero}
      heading={heading}
      success={TESTED.includes(topic) ? good : undefined}
      sound={soundOf(event)}
    >
      <Effects of={changes} />
      {Object.entries(event.damage).map(([duty, by]) => (
        <Stamp key={duty} tone={by > 0 ? "bad" : "good"}>
          {t(by > 0 ? "bs-room-damaged" : "bs-room-mended", { room: nameOf(duty) })}
        </Stamp>
      ))}
      {event.healed.length > 0 && <Stamp tone="good">{t("bs-healed")}</Stamp>}
    </Story>
  );
}
