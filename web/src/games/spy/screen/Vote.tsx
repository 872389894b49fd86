import type { SpyView, VoteView } from "../../../generated/spy";
import { Art, Clock, Icon, Name, Player, play, t, useArrivals } from "../../../kit";
import { Figure, Jury } from "../parts";
import "./vote.css";

export function Vote({ game, vote }: { game: SpyView; vote: VoteView }) {
  useArrivals(vote.in_favour, String, () => play("vote_for"));
  useArrivals(vote.against, String, () => play("vote_against"));
  return (
    <div class="spy-vote">
      <figure class="spy-charge paper">
        <div class="spy-under-lamp">
          <Art name="spy/lamp" />
          <Figure id={vote.suspect} />
        </div>
        <figcaption>
          <span class="spy-label">{t("spy-suspect")}</span>
          <Name id={vote.suspect} />
        </figcaption>
      </figure>
      <div class="spy-poll">
        <h2>{t("spy-is-it")}</h2>
        <Jury game={game} vote={vote} />
        <p class="spy-accuser">
          <span class="caption">{t("spy-accuser")}</span>
          <Player id={vote.accuser} />
          {!game.search && (
            <span class="spy-stopped">
              <Icon name="pause-button" label={t("spy-clock-stopped")} /> <Clock clock={game.clock} />
            </span>
          )}
        </p>
      </div>
    </div>
  );
}
