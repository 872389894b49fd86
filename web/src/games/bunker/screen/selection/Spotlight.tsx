import type { Beat, BunkerView, Spotlight as Lit, SelectionView } from "../../../../generated/bunker";
import { Art, Clock, classes, Icon, Name, t, useRoom, useStep } from "../../../../kit";
import { Card, EFFECT, iconOf, nameOf, OUTCOME } from "../../parts";
import { Fit, usePage } from "../Fit";
import { Bust } from "../People";
import { Sound } from "../staging";
import { bestAt, OpenCards } from "./OpenCards";
import "./spotlight.css";

export interface Speech extends Lit {
  clock?: SelectionView["speech"];
  /** The beat that stages it, while one does. */
  beat?: Beat;
}

/** Whoever opened a card last has the floor. */
export function speechOf({ selection, inside }: BunkerView, beat?: Beat): Speech | undefined {
  const event = beat?.event;
  if (event?.kind === "revealed") return { ...event, beat };
  if (beat && event?.kind === "last_word") return { ...event, beat, clock: { ends_at: beat.ends_at } };
  const lit = selection?.spotlight;
  return lit && inside.includes(lit.player) ? { ...lit, clock: beat ? null : selection.speech } : undefined;
}

/** The speaker under the lamp, with the card. It lies face down until its beat turns it. */
export function Spotlight({ game, speech }: { game: BunkerView; speech?: Speech }) {
  const player = speech?.player ?? game.selection?.turn;
  const card = speech && game.dossiers[speech.player]?.[speech.trait];
  const isUnweighed = useStep(speech?.beat, [OUTCOME]) === 0 && speech?.beat?.event.kind === "revealed";
  if (!player) return <section />;
  return (
    <section key={player} class="bs-spotlight">
      {speech?.beat?.event.kind === "revealed" && <Sound beat={speech.beat} name="reveal" at={EFFECT} />}
      <div class="bs-speaker">
        <Art name="bunker/lamp" class="bs-lamp" />
        <Bust id={player} />
        <div class="bs-lectern">
          <Fit largest={2}>
            <Name id={player} />
          </Fit>
          <p class="caption">{t(card ? "bs-speaks" : speech ? "bs-opens" : "bs-picks")}</p>
        </div>
        {speech?.clock && <Clock clock={speech.clock} urgentFrom={5} />}
      </div>
      {card ? (
        <Fit key={card.id} largest={1.75} class={classes("bs-exhibit", isUnweighed && "bs-unweighed")}>
          <Card game={game} trait={speech.trait} card={card} class="bs-flip" />
        </Fit>
      ) : (
        <Art name="bunker/card-back" class="bs-face-down" />
      )}
      <Background game={game} player={player} but={speech?.trait} />
    </section>
  );
}

/** What the speaker says in the chat, and has opened before. With nothing opened, what a circle is for. */
function Background({ game, player, but }: { game: BunkerView; player: string; but?: string }) {
  const { chat } = useRoom();
  const remark = chat[chat.length - 1];
  const isFirst = Object.keys(game.dossiers[player] ?? {}).every((trait) => trait === but);
  return (
    <Fit largest={1.25} smallest={1.125} first={usePage()} class="bs-background">
      {remark?.from === player ? (
        <p class="bs-remark excerpt">{remark.text}</p>
      ) : (
        <Forte game={game} player={player} />
      )}
      {isFirst ? (
        <p class="bs-hint bs-spare">{t("bs-hint-reveal")}</p>
      ) : (
        <OpenCards game={game} id={player} but={but} />
      )}
    </Fit>
  );
}

/** An argument for the speaker, and the key to the icons on the players' desks. */
function Forte({ game, player }: { game: BunkerView; player: string }) {
  const duties = bestAt({ game, id: player });
  if (!duties.length) return null;
  return (
    <p class="bs-forte">
      {duties.map((duty) => (
        <Icon key={duty} name={iconOf(duty)} />
      ))}{" "}
      {t("bs-best", { duty: duties.map(nameOf).join(", ") })}
    </p>
  );
}
