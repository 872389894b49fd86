import type { IncidentFace, MyChoice, NightView } from "../../../generated/bunker";
import { classes, Icon, Player, type Room, t, useRoom } from "../../../kit";
import { Gauges, iconOf, nameOf } from "../parts";
import { Badge, Bill, Chance, Counts, People, Poster, Risk, Section } from "./bits";
import { type Sight, useHand } from "./context";
import { type Decision, Options } from "./Decision";
import { Marks } from "./Summary";
import "./night.css";

/** The choices can be weighed before one's turn, and sent only in it. */
export function actOf({ game: { tonight }, me }: Sight, room: Room): Decision | undefined {
  const mine = Object.entries(me?.choices ?? {});
  if (!tonight || !mine.length) return undefined;
  return {
    type: "act",
    layout: "columns",
    options: mine.map(([choice, terms]) => ({
      id: choice,
      face: <ChoiceFace choice={choice} terms={terms} tonight={tonight} />,
      detail: (
        <>
          <p>{terms.about}</p>
          <Bill odds={terms.odds} />
        </>
      ),
      verb: t("bunker-phone-send-act", { choice: nameOf(choice) }),
      offer: room.offer("act"),
      picks: { choice },
    })),
  };
}

function ChoiceFace({ choice, terms, tonight }: { choice: string; terms: MyChoice; tonight: NightView }) {
  const use = terms.fits ? "fits" : terms.volunteers ? "task" : "other";
  const taken = Object.values(tonight.choices).filter((each) => each === choice).length;
  const needed = terms.fits ? tonight.needed : (tonight.task?.needed ?? 0);
  return (
    <span class="bunker-phone-choice">
      <span class={`bunker-phone-choice-use bunker-phone-choice-${use}`}>
        {t(`bunker-phone-use-${use}`, { taken, needed })}
      </span>
      <Icon name={iconOf(choice)} />
      <b class="display">{nameOf(choice)}</b>
      <Chance percent={terms.odds.chance} />
      {terms.wound > 0 && <Risk harm="wound" percent={terms.wound} />}
      <Risk harm="death" percent={terms.death} />
    </span>
  );
}

export function Incident({ incident, night }: { incident: IncidentFace; night: number }) {
  const kicker = `${t("bunker-phase-night", { night })} · ${t(`bunker-kind-${incident.kind}`)}`;
  return (
    <Poster art={`events/${incident.kind}`} kicker={kicker} title={incident.title}>
      <p>{incident.story}</p>
    </Poster>
  );
}

export function Night() {
  const hand = useHand();
  const { tonight, night, gauges } = hand.game;
  const decision = actOf(hand, useRoom());
  if (!tonight) return null;
  return (
    <>
      {decision && (
        <>
          <h2 class="bunker-phone-night-title">{tonight.incident.title}</h2>
          <Options of={decision} />
        </>
      )}
      {!decision && tonight.order.length > 0 && <Order tonight={tonight} />}
      <Calls tonight={tonight} />
      <Gauges levels={gauges} class="bunker-phone-gauges" />
      {decision && <Order tonight={tonight} />}
      {tonight.task && <Incident incident={tonight.incident} night={night} />}
    </>
  );
}

/** The two things that the night asks for, which pull against each other. */
function Calls({ tonight: { incident, needed, stakes, task } }: { tonight: NightView }) {
  if (!task) return <p class="bunker-phone-notice">{t("bunker-phone-nobody-inside")}</p>;
  return (
    <>
      <section class="bunker-phone-call bunker-phone-call-fits">
        <h2>
          <Icon name={iconOf(incident.calls_for)} />{" "}
          {t("bunker-phone-calls-for", { choice: nameOf(incident.calls_for) })}
        </h2>
        <p>
          {t("bunker-phone-successes", { needed })} {stakes}
        </p>
        <Counts counts={incident.counts} />
      </section>
      <section class="bunker-phone-call bunker-phone-call-task">
        <h2>
          <Icon name={iconOf(task.choice)} /> {t("bunker-task")}: {nameOf(task.choice)}
        </h2>
        <p>{task.text}</p>
        <p>
          <b>{t("bunker-phone-volunteers", { taken: task.volunteers.length, needed: task.needed })}</b>{" "}
          {task.stakes}
        </p>
        <People ids={task.volunteers} />
      </section>
    </>
  );
}

function Order({ tonight: { order, turn, choices, task } }: { tonight: NightView }) {
  return (
    <Section title={t("bunker-phone-moves")}>
      <ol class="bunker-phone-order">
        {order.map((id) => {
          const choice = choices[id];
          return (
            <li key={id} class={classes("bunker-phone-between", id === turn && "bunker-phone-order-turn")}>
              <Player id={id}>
                <Marks player={id} />
              </Player>
              {choice ? (
                <Badge icon={iconOf(choice)} tone={choice === task?.choice ? undefined : "lit"}>
                  {nameOf(choice)}
                </Badge>
              ) : (
                id === turn && <Badge icon="hourglass">{t("bunker-phone-thinking")}</Badge>
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
