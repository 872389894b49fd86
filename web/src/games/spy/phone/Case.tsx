import type { SpyCard, SpyView, VoteView } from "../../../generated/spy";
import { Art, Name, Player, t, useRoom } from "../../../kit";
import {
  Alarm,
  Backdrop,
  Figure,
  Finding,
  HouseRule,
  isLong,
  Jury,
  Podium,
  Prints,
  Standings,
  Stopwatch,
  useFirstAsker,
  Vacancy,
} from "../parts";
import { Card } from "./Card";

/** The first tab: my card, and whatever the screen has in focus. */
export function Case({ game, card }: { game: SpyView; card: SpyCard | null }) {
  if (game.players_needed) return <Vacancy />;
  if (game.phase === "over") {
    return (
      <div class="stack">
        <div class="spy-parade">
          <Backdrop setting="parade" />
          <Podium game={game} />
        </div>
        <Standings game={game} />
      </div>
    );
  }
  if (game.result) {
    return (
      <div class="stack">
        <Finding game={game} result={game.result} />
        <Prints game={game} result={game.result} />
      </div>
    );
  }
  return (
    <div class="spy-case">
      <Alarm clock={game.clock} />
      {game.phase === "talk" && <Timing game={game} />}
      {game.vote && <Charge game={game} vote={game.vote} />}
      <HouseRule game={game} />
      {card ? (
        <Card key={game.deal} card={card} small={game.locations.some(isLong)} />
      ) : (
        <Watching game={game} />
      )}
    </div>
  );
}

function Timing({ game }: { game: SpyView }) {
  const asker = useFirstAsker(game);
  return (
    <div class="spy-timing">
      <Stopwatch clock={game.clock} length={game.round_length} />
      {asker && (
        <p class="spy-first">
          <span class="caption">{t("spy-first-question")}</span>
          <Player id={asker} />
        </p>
      )}
    </div>
  );
}

function Charge({ game, vote }: { game: SpyView; vote: VoteView }) {
  return (
    <section class="stack spy-phone-charge">
      <div class="spy-charge-sheet paper">
        <div class="spy-photo">
          <Figure id={vote.suspect} />
        </div>
        <div>
          <span class="spy-label">{t("spy-suspect")}</span>
          <Name id={vote.suspect} />
          <p>
            {t("spy-accuser")}: <Name id={vote.accuser} />
          </p>
        </div>
        <p class="spy-charge-rule">{t("spy-line-vote", { against: vote.to_acquit })}</p>
      </div>
      <Jury game={game} vote={vote} />
    </section>
  );
}

function Watching({ game }: { game: SpyView }) {
  const { myId, guest } = useRoom();
  const joinsNext = myId !== null && !guest(myId).sitting_out;
  const promise = game.round < game.rounds ? "spy-latecomer" : "spy-latecomer-last";
  return (
    <div class="spy-aside">
      <Art name="spy/agent" />
      <p class="paper">{t(joinsNext ? promise : "spy-spectator")}</p>
    </div>
  );
}
