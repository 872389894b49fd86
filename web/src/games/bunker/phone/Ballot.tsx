import { choices, Name, Player, type Room, t, useRoom } from "../../../kit";
import { iconOf } from "../parts";
import { Badge, People, Section } from "./bits";
import { type Sight, useHand } from "./context";
import { type Decision, Options } from "./Decision";
import { Armed } from "./Powers";
import { Schedule } from "./Reveal";
import { PlayerFile, Summary } from "./Summary";

/** An insider's vote, or an exile's share of the voice from outside. */
export function ballotOf({ me }: Sight, room: Room): Decision | undefined {
  const offer = room.offer("vote") ?? room.offer("voice");
  if (!offer || !me) return undefined;
  const type = me.camp ? "voice" : "vote";
  const made = me.ballot?.vote;
  const comrades = Object.entries(me.camp?.exiles ?? {});
  const closing = (target: string) => ({
    title: t("bunker-phone-close-ask"),
    text: t("bunker-phone-close-why", { name: room.name(target) }),
    yes: t("bunker-phone-close-yes"),
  });
  return {
    type,
    layout: "rows",
    made,
    hint: made ? t("bunker-phone-my-vote", { name: room.name(made) }) : t(`bunker-phone-hint-${type}`),
    options: choices(offer, "target").map((target) => {
      const backers = comrades.filter(([, { voice }]) => voice === target).map(([id]) => id);
      return {
        id: target,
        face: (
          <Summary player={target}>
            {backers.length > 0 && (
              <Badge icon={iconOf("exile")} tone="lit">
                {t("bunker-phone-voices-against", { names: room.names(backers) })}
              </Badge>
            )}
          </Summary>
        ),
        brief: (
          <span class="bunker-phone-file">
            <Player id={target}>
              {backers.length > 0 && t("bunker-phone-voices-count", { count: backers.length })}
            </Player>
          </span>
        ),
        verb: (
          <>
            {t("bunker-phone-send-vote")} <Name id={target} />
          </>
        ),
        offer,
        picks: { target },
        confirm: me.ballot?.closes ? closing(target) : undefined,
      };
    }),
  };
}

export function Ballot() {
  const hand = useHand();
  const { game } = hand;
  const decision = ballotOf(hand, useRoom());
  const { selection } = game;
  if (!selection?.ballot) return null;
  const { last, voice } = selection.ballot;
  return (
    <>
      {(last || selection.ties > 0) && (
        <p class="bunker-phone-notice">
          {last && t(voice ? "bunker-phone-last-with-voice" : "bunker-phone-last-ballot")}{" "}
          {selection.ties > 0 && t("bunker-phone-ties", { ties: selection.ties })}
        </p>
      )}
      <Armed />
      {decision ? <Options of={decision} /> : game.inside.map((id) => <PlayerFile key={id} player={id} />)}
      <Section title={t("bunker-phone-yet-to-vote")}>
        <People ids={game.awaited} />
      </Section>
      <Schedule selection={selection} />
    </>
  );
}
