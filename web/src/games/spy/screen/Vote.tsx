import type { SpyView, VoteView } from "../../../generated/spy";
import { Awaited, Clock, Icon, Player, play, t, useArrivals } from "../../../kit";
import { Ballots, Mugshot } from "../parts";

export function Vote({ game, vote }: { game: SpyView; vote: VoteView }) {
  useArrivals(vote.in_favour, String, () => play("vote_for"));
  useArrivals(vote.against, String, () => play("vote_against"));
  return (
    <div class="spy-board">
      <div class="spy-desk">
        <div class="spy-focus spy-charge">
          <Mugshot id={vote.suspect} caption={t("spy-suspect")} />
          <p>
            <span class="caption">{t("spy-accuser")}</span>
            <Player id={vote.accuser} />
          </p>
          {!game.search && (
            <p class="spy-stopped">
              <Icon name="pause-button" label={t("spy-clock-stopped")} /> <Clock clock={game.clock} />
            </p>
          )}
        </div>
        <div class="spy-poll">
          <h2>{t("spy-is-it")}</h2>
          <Ballots voters={game.order.filter((id) => id !== vote.suspect)} votes={vote} />
        </div>
      </div>
      <Awaited ids={game.awaited} />
    </div>
  );
}
