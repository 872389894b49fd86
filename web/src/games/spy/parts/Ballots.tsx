import type { VoteView } from "../../../generated/spy";
import { classes, Player, t } from "../../../kit";
import { Stamp } from "./papers";
import "./ballots.css";

type Votes = Pick<VoteView, "in_favour" | "against" | "passed">;

const SAYS = ["in_favour", "against", "passed"] as const;

/** A slip for each voter, stamped as their vote comes in. */
export function Ballots({ voters, votes }: { voters: readonly string[]; votes: Votes }) {
  return (
    <ul class={classes("spy-ballots", voters.length <= 5 && "spy-ballots-few")}>
      {voters.map((id) => {
        const said = SAYS.find((say) => votes[say].includes(id));
        return (
          <li key={id} class={classes("spy-ballot", said && "spy-ballot-cast")}>
            <Player id={id} />
            {said ? (
              <Stamp navy={said !== "in_favour"}>{t(`spy-vote-${said}`)}</Stamp>
            ) : (
              <span class="spy-ballot-blank">{t("spy-vote-awaited")}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
