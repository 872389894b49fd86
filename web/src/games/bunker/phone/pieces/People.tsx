import { classes, Player } from "../../../../kit";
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
