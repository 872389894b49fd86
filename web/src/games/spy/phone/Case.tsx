import type { SpyCard, SpyView, VoteView } from "../../../generated/spy";
import { Art, Name, Player, t, useRoom } from "../../../kit";
import { Figure, Finding, HouseRule, isLong, Jury, Ledger, Podium, Standings } from "../parts";
import { Card } from "./Card";

/** The first tab: my card, and whatever the screen has in focus. */
export function Case({ game, card }: { game: SpyView; card: SpyCard | null }) {
  if (game.players_needed) return <Aside art="spy/crowd" text={t("spy-short-how")} />;
  if (game.phase === "over") {
    return (
      <div class="stack">
        <Podium game={game} />
        <Standings game={game} />
      </div>
    );
  }
  if (game.result) {
    return (
      <div class="stack">
        <Finding game={game} result={game.result} />
        <Ledger game={game} result={game.result} />
      </div>
    );
  }
  return (
    <div class="spy-case">
      {game.vote && <Charge game={game} vote={game.vote} />}
      <HouseRule game={game} />
      {card ? <Card key={game.deal} card={card} small={game.locations.some(isLong)} /> : <Watching />}
      {game.phase === "talk" && game.order[0] && (
        <Named caption={t("spy-first-question")} id={game.order[0]} />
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
          <p>{t("spy-line-vote", { against: vote.to_acquit })}</p>
        </div>
      </div>
      <Jury game={game} vote={vote} />
      <Named caption={t("spy-accuser")} id={vote.accuser} />
    </section>
  );
}

function Named({ caption, id }: { caption: string; id: string }) {
  return (
    <p class="spy-named">
      <span class="caption">{caption}</span>
      <Player id={id} />
    </p>
  );
}

function Watching() {
  const { myId, guest } = useRoom();
  const joinsNext = myId !== null && !guest(myId).sitting_out;
  return <Aside art="spy/agent" text={t(joinsNext ? "spy-latecomer" : "spy-spectator")} />;
}

function Aside({ art, text }: { art: string; text: string }) {
  return (
    <div class="spy-aside">
      <Art name={art} />
      <p class="paper">{text}</p>
    </div>
  );
}
