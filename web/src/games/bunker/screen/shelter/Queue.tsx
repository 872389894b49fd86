import type { Acted, Beat, BunkerView, NightView } from "../../../../generated/bunker";
import { classes, Icon, Token, t, useRoom } from "../../../../kit";
import { iconOf, nameOf } from "../../parts";
import "./queue.css";

interface Place {
  id: string;
  mark?: { icon: string; label: string; class?: string };
}

const choiceMark = (choice: string) => ({ icon: iconOf(choice), label: nameOf(choice) });

function resultMark({ success, harm }: Acted): Place["mark"] {
  if (harm !== "none")
    return {
      icon: iconOf(harm),
      label: t(`bs-${harm}`),
      class: harm === "death" ? "bs-scarlet" : "bs-failed",
    };
  return success
    ? { icon: "check-mark", label: t("bs-success"), class: "bs-passed" }
    : { icon: "cross-mark", label: t("bs-failure"), class: "bs-failed" };
}

/** The night's order of moves, with each choice as it is made. */
export function Turns({ night: { order, turn, choices } }: { night: NightView }) {
  const places = order.map((id) => {
    const choice = choices[id];
    return { id, mark: choice && choiceMark(choice) };
  });
  return <Queue places={places} turn={turn} />;
}

/** The same order while the night is told: each choice gives way to how it went. */
export function Results({ game, beat }: { game: BunkerView; beat: Beat }) {
  const isMove = (event: Beat["event"]): event is Acted => event.kind === "acted";
  const told = game.report.filter(isMove).map((move) => ({ id: move.player, mark: resultMark(move) }));
  const untold = game.beats
    .filter(({ id }) => id >= beat.id)
    .map(({ event }) => event)
    .filter(isMove)
    .filter(({ player }) => !told.some(({ id }) => id === player))
    .map(({ player, choice }) => ({ id: player, mark: choiceMark(choice) }));
  return <Queue places={[...told, ...untold]} turn={isMove(beat.event) ? beat.event.player : null} />;
}

function Queue({ places, turn }: { places: Place[]; turn: string | null }) {
  const { name } = useRoom();
  return (
    <ol class="bs-queue" aria-label={t("bs-order")}>
      {places.map(({ id, mark }) => (
        <li key={id} class={classes(id === turn && "bs-queue-turn")}>
          <span class="unseen">{name(id)}</span>
          <Token id={id} />
          {mark && (
            <span key={mark.icon} class={classes("bs-queue-mark", mark.class)}>
              <Icon name={mark.icon} label={mark.label} />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
