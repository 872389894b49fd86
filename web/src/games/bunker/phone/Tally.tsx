import type { CastVote, Tallied } from "../../../generated/bunker";
import { classes, Icon, Player, t, useRoom } from "../../../kit";
import { iconOf } from "../parts";
import { Badge } from "./bits";

/** Who voted against whom, and what each power did. */
export function Tally({ tally }: { tally: Tallied }) {
  const { name } = useRoom();
  const count = (id: string) => tally.counts[id] ?? 0;
  const targets = Array.from(new Set(tally.votes.map(({ target }) => target))).sort(
    (a, b) => count(b) - count(a),
  );
  return (
    <>
      {!tally.exiled && <p class="bunker-phone-notice">{t("bunker-phone-tally-tie")}</p>}
      {targets.map((target) => (
        <div key={target} class="bunker-phone-file">
          <p class="bunker-phone-between">
            <Player id={target}>
              {target === tally.exiled && (
                <Badge icon={iconOf("exile")} tone="lit">
                  {t("bunker-phone-tally-leaves")}
                </Badge>
              )}
            </Player>
            <b class="bunker-phone-count">{t("bunker-phone-tally-count", { count: count(target) })}</b>
          </p>
          <p class="bunker-phone-tags">
            {tally.votes.map((vote) => vote.target === target && <Vote key={vote.voter} vote={vote} />)}
          </p>
        </div>
      ))}
      {tally.cancels.map(({ by, target }) => (
        <p key={by}>
          <Icon name={iconOf("cancel")} />{" "}
          {t("bunker-phone-tally-cancel", { by: name(by), target: name(target) })}
        </p>
      ))}
      {tally.shields.map((id) => (
        <p key={id}>
          <Icon name={iconOf("shield")} /> {t("bunker-phone-tally-shield", { name: name(id) })}
        </p>
      ))}
    </>
  );
}

function Vote({ vote }: { vote: CastVote }) {
  const { name } = useRoom();
  return (
    <Badge icon={vote.voter ? "vote" : iconOf("exile")}>
      <bdi class={classes(vote.void && "bunker-phone-void")}>
        {vote.voter ? name(vote.voter) : t("bunker-voice")}
      </bdi>
      {vote.weight > 1 && ` ×${vote.weight}`}
      {vote.void && ` · ${t(`bunker-phone-void-${vote.void}`)}`}
    </Badge>
  );
}
