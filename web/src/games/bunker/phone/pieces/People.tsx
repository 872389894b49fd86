import { classes, Player, Token, useRoom } from "../../../../kit";
import "./people.css";

interface Props {
  ids: readonly string[];
  /** Whose turn it is. */
  current?: string | null;
  note?: (id: string) => string | undefined;
}

export function People({ ids, current, note }: Props) {
  return (
    <span class="bp-tags">
      {ids.map((id) => (
        <Player key={id} id={id} class={classes("bp-person", id === current && "bp-person-current")}>
          {note?.(id)}
        </Player>
      ))}
    </span>
  );
}

/** Those behind an option. They keep to one row, so that a new one moves no button. */
export function Backers({ ids }: { ids: readonly string[] }) {
  const { names } = useRoom();
  return (
    <span class="bp-backers">
      {ids.map((id) => (
        <span key={id}>
          <Token id={id} />
        </span>
      ))}
      <span class="unseen">{names(ids)}</span>
    </span>
  );
}
