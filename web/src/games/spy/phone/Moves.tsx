import type { SpyMe, SpyView } from "../../../generated/spy";
import { MoveButton, type Offer, t, useRoom } from "../../../kit";
import { Accuse } from "./Accuse";
import { NameIt } from "./NameIt";

/** The moves under the thumb. "Name it" keeps its place, and its open list, from phase to phase. */
export function Moves({ game, me }: { game: SpyView; me: SpyMe }) {
  const { offer } = useRoom();
  const [ready, verdict, pass, next] = ["ready", "verdict", "pass", "next"].map((type) => offer(type));
  const endSearch = offer("end_search");
  const addBot = game.players_needed > 0 && offer("add_bot");
  const isPlaying = game.order.includes(me.id) && game.phase !== "deal" && !game.result;
  return (
    <>
      {addBot && (
        <MoveButton icon="robot-antennas" offer={addBot}>
          {t("add-bot")}
        </MoveButton>
      )}
      {ready && (
        <MoveButton kind="primary" offer={ready}>
          {t("spy-ready")}
        </MoveButton>
      )}
      {verdict && (
        <div class="row">
          <MoveButton kind="danger" icon="handcuffs" offer={verdict} picks={{ guilty: true }}>
            {t("spy-vote-in_favour")}
          </MoveButton>
          <MoveButton kind="primary" icon="thumb-down" offer={verdict} picks={{ guilty: false }}>
            {t("spy-vote-against")}
          </MoveButton>
        </div>
      )}
      {pass && (
        <div class="row">
          <Accuse offer={offer("accuse")} isFinal />
          <MoveButton kind="primary" offer={pass}>
            {t("spy-pass")}
          </MoveButton>
        </div>
      )}
      {(isPlaying || endSearch) && (
        <div key="standing" class="row">
          {game.phase === "talk" && <Accuse offer={offer("accuse")} />}
          {endSearch && <EndSearch offer={endSearch} withoutTurn={game.search?.without_turn.length ?? 0} />}
          {isPlaying && <NameIt key="name" game={game} mayName={me.may_name} />}
        </div>
      )}
      {next && (
        <MoveButton kind="primary" offer={next}>
          {t(game.round < game.rounds ? "spy-next-round" : "spy-to-podium")}
        </MoveButton>
      )}
    </>
  );
}

function EndSearch({ offer, withoutTurn }: { offer: Offer; withoutTurn: number }) {
  const confirm = {
    title: t("spy-end-search-ask"),
    text: `${t("spy-end-search-why")} ${t("spy-without-turn", { count: withoutTurn })}`,
    yes: t("spy-end-search-yes"),
  };
  return (
    <MoveButton class="spy-end-search" offer={offer} confirm={confirm}>
      {t("spy-end-search")}
    </MoveButton>
  );
}
