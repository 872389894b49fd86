import { t } from "../base/words";
import { useRoom } from "../room/context";
import { Player } from "../room/Player";
import { classes } from "../ui/classes";
import { lookOf } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import "./company.css";

const ONE_ROW = 8;
const EMPTY_SEATS = 5;

/** A guest as a playing piece, sized by `font-size`. */
export function Pawn({ id }: { id: string }) {
  const { room, guest } = useRoom();
  const { look, sitting_out } = guest(id);
  return (
    <div class="pawn" style={{ "--colour": lookOf(look).colour }}>
      <Player id={id} upright />
      {id === room.host && <Icon name="crown" class="pawn-crown" label={t("host")} />}
      {sitting_out && <Icon name="popcorn" class="pawn-popcorn" label={t("sitting-out")} />}
    </div>
  );
}

/** Everyone in the room, standing on the screen's table in one row or two even ones. */
export function Company() {
  const { players } = useRoom().room;
  const isCrowd = players.length > ONE_ROW;
  const width = `${100 / (isCrowd ? Math.ceil(players.length / 2) : Math.max(players.length, EMPTY_SEATS))}%`;
  return (
    <ul class={classes("company", isCrowd && "company-crowd")} aria-label={t("guests")}>
      {players.map(({ id }) => (
        <li key={id} style={{ width }}>
          <Pawn id={id} />
        </li>
      ))}
    </ul>
  );
}

export function EmptySeats() {
  return (
    <div class="company" aria-hidden="true">
      {Array.from({ length: EMPTY_SEATS }, (_, index) => (
        <span key={index} class="empty-seat" style={{ animationDelay: `${index * 0.25}s` }} />
      ))}
    </div>
  );
}
