import type { ComponentChildren } from "preact";
import type { NightView } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import {
  type Choice,
  choicesOf,
  Effects,
  EventStakes,
  HAUL,
  iconOf,
  nameOf,
  signed,
  TaskStakes,
} from "../../parts";
import { Fit } from "../Fit";
import { Lamps } from "../Frame";
import { Crowd } from "../People";
import "./posts.css";

const ONE_ROW = 8;

/** The three choices as three posts: the event's, the common task's, and the one that nothing asks for. */
export function Night({ night }: { night: NightView }) {
  const { incident, task } = night;
  if (!task) return null; // nobody is left inside
  const isSmallCrew = night.order.length <= ONE_ROW;
  const isCramped = !isSmallCrew || matchMedia("(max-aspect-ratio: 8/5)").matches;
  const others = choicesOf(night).slice(2);
  return (
    <div class={classes("bs-deck bs-posts", isSmallCrew && "bs-small-crew")}>
      <Post
        night={night}
        choice={incident.calls_for}
        reason={t("bs-event", { kind: t(`bunker-kind-${incident.kind}`).toLowerCase() })}
      >
        <div class="bs-incident">
          <span class="bs-seal bs-spare">
            <Icon name={incident.icon} />
          </span>
          <div>
            <h3>{incident.title}</h3>
            <p>
              <EventStakes night={night} terse isCramped={isCramped} />
            </p>
          </div>
        </div>
      </Post>
      <Post night={night} choice={task.choice} reason={t("bunker-task")}>
        <h3>
          {t("bs-volunteers", { count: Math.max(0, task.needed - task.volunteers.length) })}{" "}
          <Lamps lit={Math.min(task.needed, task.volunteers.length)} of={task.needed} />
        </h3>
        <p class="bs-spare">{task.text}</p>
        <p class="bs-stakes">
          <TaskStakes task={task} terse isCramped={isCramped} />
        </p>
      </Post>
      {others.map((choice) => (
        <Post key={choice} night={night} choice={choice}>
          <p class="muted">
            {t("bs-third-choice", { percent: signed(night.misfit) })}{" "}
            <Effects of={{ [HAUL[choice]]: 1 }} terse={isCramped} />
          </p>
        </Post>
      ))}
    </div>
  );
}

interface PostProps {
  night: NightView;
  choice: Choice;
  reason?: string;
  children: ComponentChildren;
}

function Post({ night, choice, reason, children }: PostProps) {
  return (
    <section class={reason ? "bs-post" : "bs-post bs-post-minor"}>
      <h2>
        <Icon name={iconOf(choice)} /> {nameOf(choice)} <span>{reason}</span>
      </h2>
      <Fit largest={1.375}>{children}</Fit>
      <Crowd ids={night.order.filter((id) => night.choices[id] === choice)} largest={1.25} />
    </section>
  );
}
