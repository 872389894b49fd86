import type { IncidentFace, MyChoice, NightView } from "../../../../generated/bunker";
import { Icon, type Room, t, useRoom } from "../../../../kit";
import { choicesOf, EventStakes, iconOf, nameOf, signed, TaskStakes } from "../../parts";
import { type Sight, useHand } from "../context";
import {
  Backers,
  Banner,
  Bill,
  Chance,
  Counts,
  type Decision,
  Instruments,
  Options,
  People,
  Poster,
  Risk,
  Section,
} from "../pieces";
import "./night.css";

/** The choices can be weighed before one's turn, and sent only in it. */
export function actOf({ game: { tonight }, me }: Sight, room: Room): Decision | undefined {
  const mine = Object.entries(me?.choices ?? {});
  if (!tonight || !mine.length) return undefined;
  const order: string[] = choicesOf(tonight);
  mine.sort(([one], [other]) => order.indexOf(one) - order.indexOf(other));
  return {
    type: "act",
    abreast: 3,
    isFinal: true,
    options: mine.map(([choice, terms]) => ({
      id: choice,
      face: <ChoiceCard choice={choice} terms={terms} tonight={tonight} />,
      detail: (
        <>
          <p>
            {terms.about} {terms.volunteers && t("bunker-phone-volunteering")}
          </p>
          <Bill odds={terms.odds} />
          <p class="bp-hint">{terms.risk}</p>
        </>
      ),
      verb: t("bunker-phone-send-act", { choice: nameOf(choice) }),
      offer: room.offer("act"),
      picks: { choice },
    })),
  };
}

/** What a choice is for tonight, and who has made it. With `terms`, my own chance and risks too. */
function ChoiceCard({ choice, terms, tonight }: { choice: string; terms?: MyChoice; tonight: NightView }) {
  const { incident, task, choices, order, misfit } = tonight;
  const use = choice === incident.calls_for ? "event" : choice === task?.choice ? "task" : "other";
  const takers = order.filter((id) => choices[id] === choice);
  const needed = use === "task" && task ? Math.max(0, task.needed - task.volunteers.length) : tonight.needed;
  const label =
    use === "task" && takers.length === 0 ? "bunker-phone-use-task-first" : `bunker-phone-use-${use}`;
  return (
    <span class={`bp-choice bp-for-${use} ${terms ? "bp-paper" : "bp-choice-seen"}`}>
      <span class="bp-choice-use">{t(label, { needed, misfit: signed(misfit) })}</span>
      <span class="bp-medal">
        <Icon name={iconOf(choice)} />
      </span>
      <b class="display">{nameOf(choice)}</b>
      {terms && (
        <>
          <Chance percent={terms.odds.chance} />
          {terms.wound > 0 && <Risk harm="wound" percent={terms.wound} />}
          <Risk harm="death" percent={terms.death} />
        </>
      )}
      <Backers ids={takers} />
    </span>
  );
}

const kickerOf = ({ kind }: IncidentFace, night: number) =>
  `${t("bunker-phase-night", { night })} · ${t(`bunker-kind-${kind}`)}`;

export function Incident({ incident, night }: { incident: IncidentFace; night: number }) {
  return (
    <Poster
      art={`events/${incident.kind}`}
      subject={incident.icon}
      kicker={kickerOf(incident, night)}
      title={incident.title}
    >
      <p>{incident.story}</p>
    </Poster>
  );
}

export function Night() {
  const hand = useHand();
  const { tonight, night } = hand.game;
  const decision = actOf(hand, useRoom());
  if (!tonight) return null;
  const { incident, task, order, turn, choices } = tonight;
  if (!task) return <Poster art="door" tone="steel" title={t("bunker-deserted")} />;
  const noteOn = (id: string) =>
    id === turn ? t("bunker-phone-thinking") : choices[id] && nameOf(choices[id]);
  return (
    <>
      <Banner subject={incident.icon} title={incident.title}>
        {kickerOf(incident, night)}
      </Banner>
      {decision ? (
        <Options of={decision} />
      ) : (
        <div class="bp-grid bp-grid-3">
          {choicesOf(tonight).map((choice) => (
            <ChoiceCard key={choice} choice={choice} tonight={tonight} />
          ))}
        </div>
      )}
      <section class="bp-slip bp-call bp-for-event">
        <h2>{t("bunker-phone-calls-for", { choice: nameOf(incident.calls_for) })}</h2>
        <p class="bp-stakes">
          <EventStakes night={tonight} />
        </p>
        <p>{incident.story}</p>
        <Counts counts={incident.counts} />
      </section>
      <section class="bp-slip bp-call bp-for-task">
        <h2>{`${t("bunker-task")}: ${nameOf(task.choice)}`}</h2>
        <p class="bp-stakes">
          <TaskStakes task={task} />
        </p>
        <p>{task.text}</p>
      </section>
      <Section title={t("bunker-phone-moves")}>
        <People ids={order} current={turn} note={noteOn} />
      </Section>
      <Instruments />
    </>
  );
}
