/** Players side by side, each behind a name plate. */
import type { ComponentChildren } from "preact";
import type { SpyView, VoteView } from "../../../generated/spy";
import { classes, Icon, Name, t, useRoom } from "../../../kit";
import { Figure } from "./Figure";
import { Stamp } from "./papers";
import "./lineup.css";

const SAYS = ["in_favour", "against", "passed"] as const;
const [FEW, MANY] = [3, 8];

export function Portrait({ id }: { id: string }) {
  const { bot, online } = useRoom().guest(id);
  return (
    <>
      <Figure id={id} />
      <span class="spy-plate">
        {bot && <Icon name="robot-antennas" label={t("spy-stand-in")} />}
        {online === false && <Icon name="unplugged" label={t("offline")} />}
        <Name id={id} />
      </span>
    </>
  );
}

/** One place in a line-up. Its children are pinned over the figure. */
export function Stand({ id, lit, children }: { id: string; lit: boolean; children: ComponentChildren }) {
  return (
    <li class={classes("spy-stand", lit && "spy-stand-lit")}>
      <Portrait id={id} />
      {children}
    </li>
  );
}

/** The tag of one who may not accuse again in this talk. */
export function Spent({ game, id }: { game: SpyView; id: string }) {
  if (game.phase !== "talk" || !game.have_accused.includes(id)) return null;
  return (
    <span class="spy-tag spy-tag-spent">
      <Icon name="handcuffs" label={t("spy-spent")} />
    </span>
  );
}

/** What the marks in a line-up mean. */
export function Legend({ game }: { game: SpyView }) {
  const { guest } = useRoom();
  return (
    <>
      {game.phase === "talk" && game.have_accused.length > 0 && (
        <p class="spy-legend">
          <Icon name="handcuffs" /> {t("spy-spent")}
        </p>
      )}
      {game.order.some((id) => guest(id).bot) && (
        <p class="spy-legend">
          <Icon name="robot-antennas" /> {t("spy-stand-in")}
        </p>
      )}
    </>
  );
}

/** Everyone but the suspect. Each holds up their vote as it comes in. */
export function Jury({ game, vote }: { game: SpyView; vote: VoteView }) {
  const voters = game.order.filter((id) => id !== vote.suspect);
  return (
    <ul
      class={classes(
        "spy-jury",
        voters.length <= FEW && "spy-jury-few",
        voters.length > MANY && "spy-jury-many",
      )}
    >
      {voters.map((id) => {
        const said = SAYS.find((say) => vote[say].includes(id));
        return (
          <Stand key={id} id={id} lit={said !== undefined}>
            {said ? (
              <span class="spy-ballot">
                <Stamp navy={said !== "in_favour"}>{t(`spy-vote-${said}`)}</Stamp>
              </span>
            ) : (
              <span class="spy-thought" role="img" aria-label={t("spy-vote-awaited")} />
            )}
          </Stand>
        );
      })}
    </ul>
  );
}
