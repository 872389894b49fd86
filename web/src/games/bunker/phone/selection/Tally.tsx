import type { CastVote, Tallied } from "../../../../generated/bunker";
import { classes, Icon, Name, Player, Token, t, useRoom } from "../../../../kit";
import { iconOf, protectionOf } from "../../parts";
import { Poster, Tags } from "../pieces";
import "./tally.css";

export function Tally({ tally, isTold }: { tally: Tallied; isTold: boolean }) {
  const { exiled } = tally;
  if (!isTold)
    return <Poster tone="steel" figure={<Icon name="vote" />} title={t("bunker-phone-counting")} />;
  return (
    <>
      {exiled ? (
        <Poster
          tone="rust"
          figure={<Token id={exiled} />}
          kicker={<Name id={exiled} />}
          title={t("bunker-phone-leaves")}
        />
      ) : (
        <Poster
          tone="steel"
          figure={<Icon name="scales" />}
          kicker={t("bunker-phone-tie")}
          title={t("bunker-phone-nobody-leaves")}
        />
      )}
      <Votes tally={tally} />
    </>
  );
}

/** Who voted against whom, and what each power did. */
export function Votes({ tally: { votes, counts, cancels, shields } }: { tally: Tallied }) {
  const { name } = useRoom();
  const count = (id: string) => counts[id] ?? 0;
  const targets = Array.from(new Set(votes.map(({ target }) => target))).sort((a, b) => count(b) - count(a));
  return (
    <div class="bp-plate">
      {targets.map((target) => (
        <div key={target} class="bp-count">
          <b class="display">{count(target)}</b>
          <Player id={target} />
          <Tags>{votes.map((vote) => vote.target === target && <Vote key={vote.voter} vote={vote} />)}</Tags>
        </div>
      ))}
      {cancels.map(({ by, target }) => (
        <p key={by} class="bp-hint">
          <Icon name={iconOf("cancel")} />{" "}
          {t("bunker-phone-tally-cancel", { by: name(by), target: name(target) })}
        </p>
      ))}
      {shields.map((id) => (
        <p key={id} class="bp-hint">
          <Icon name={iconOf("shield")} /> {protectionOf(id, name(id), votes)}.
        </p>
      ))}
    </div>
  );
}

/** A ballot slip. */
function Vote({ vote }: { vote: CastVote }) {
  const { name } = useRoom();
  const Voter = vote.void ? "s" : "span";
  return (
    <span class={classes("bp-badge", !vote.void && "bp-vote")}>
      <span>
        <Voter>{vote.voter ? name(vote.voter) : t("bunker-voice")}</Voter>
        {vote.weight > 1 && ` ×${vote.weight}`}
        {vote.void && ` · ${t(`bunker-phone-void-${vote.void === "cancelled" ? "cancelled" : "shield"}`)}`}
      </span>
    </span>
  );
}
