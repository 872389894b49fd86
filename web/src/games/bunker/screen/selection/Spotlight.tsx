import type { Beat, BunkerView, Spotlight as Lit } from "../../../../generated/bunker";
import { Art, Clock, Icon, Player, t, useRoom } from "../../../../kit";
import { Card, EFFECT } from "../../parts";
import { Fit } from "../Fit";
import { Sound } from "../staging";
import { OpenCards } from "./Tile";

interface Props {
  game: BunkerView;
  on?: Lit | null;
  /** The reveal, while it is being staged. */
  beat?: Beat;
}

/** Whoever opened a card last, with that card. It lies face down until its beat turns it. */
export function Spotlight({ game, on, beat }: Props) {
  const { chat } = useRoom();
  const { turn, speech } = game.selection ?? {};
  const isHere = on && game.inside.includes(on.player);
  const player = isHere ? on.player : turn;
  const card = isHere && game.dossiers[on.player]?.[on.trait];
  const remark = chat[chat.length - 1];
  return (
    <section class="bs-spotlight">
      {beat && <Sound beat={beat} name="reveal" at={EFFECT} />}
      <Fit key={`${player}:${on?.trait}`} largest={1.5}>
        {player && <Player id={player} class="bs-speaker" />}
        {card ? (
          <>
            <Card game={game} trait={on.trait} card={card} class="bs-flip" />
            {remark && remark.from === player && <p class="bs-remark bs-spare">{remark.text}</p>}
            <OpenCards game={game} id={on.player} but={on.trait} />
          </>
        ) : (
          <>
            <Art name="bunker/card-back" class="bs-face-down" />
            <p class="caption">{t(beat ? "bs-opens" : "bs-picks")}</p>
          </>
        )}
      </Fit>
      {speech && !beat && (
        <p class="bs-speech">
          <Icon name="sands-of-time" /> <span class="caption">{t("bs-speech")}</span>
          <Clock clock={speech} urgentFrom={5} />
        </p>
      )}
    </section>
  );
}
