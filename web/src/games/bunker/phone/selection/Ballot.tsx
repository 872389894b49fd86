import { choices, Name, Player, type Room, t, useRoom } from "../../../../kit";
import { Effects, iconOf } from "../../parts";
import { type Sight, useHand } from "../context";
import { Cards } from "../dossier/Cards";
import { Marks } from "../dossier/File";
import { Files } from "../dossier/Files";
import { type Known, knownCards, knownProfile } from "../dossier/known";
import { Badge, Banner, type Decision, Options, People, Section } from "../pieces";
import { Armed } from "./Powers";
import { Schedule } from "./Schedule";
import "./ballot.css";

/** An insider's vote, or an exile's share of the voice from outside. */
export function ballotOf({ game, me }: Sight, room: Room): Decision | undefined {
  const offer = room.offer("vote") ?? room.offer("voice");
  if (!offer || !me) return undefined;
  const type = me.camp ? "voice" : "vote";
  const made = me.ballot?.vote;
  const closes = Boolean(me.ballot?.closes);
  return {
    type,
    abreast: 2,
    isFinal: closes,
    made,
    hint: made
      ? t("bunker-phone-my-vote", { name: room.name(made) })
      : t(`bunker-phone-hint-${closes ? "close" : type}`, { exiles: game.outside.length }),
    options: choices(offer, "target").map((target) => ({
      id: target,
      face: <Candidate player={target} />,
      verb: (
        <>
          {t("bunker-phone-send-vote")} <Name id={target} />
        </>
      ),
      offer,
      picks: { target },
    })),
  };
}

/** A pass to the shelter: who, all their points, and the card that does most for the best of those. */
function Candidate({ player }: { player: string }) {
  const hand = useHand();
  const { names } = useRoom();
  const { fitness, counted, knacks } = knownProfile(hand, player);
  const points = { ...fitness, ...knacks };
  // Among equals, the duty that counts double.
  const rankOf = (term: string) => (points[term] ?? 0) + (term === hand.game.catastrophe.duty ? 0.5 : 0);
  const ranked = Object.keys(points)
    .filter((term) => points[term])
    .sort((a, b) => rankOf(b) - rankOf(a));
  const [best] = ranked;
  // The sums under a card are read as its doing, so it is the one most to thank, or to blame.
  const sign = best ? Math.sign(points[best] ?? 0) : 0;
  const shareOf = ({ card }: Known) => (best ? sign * (card.aptitudes[best] ?? 0) : 0);
  const qualitiesOf = ({ card }: Known) => counted.filter((tag) => tag in card.tags).length;
  const [first, ...rest] = knownCards(hand, player).sort(
    (a, b) =>
      Number(a.isPeeked) - Number(b.isPeeked) || shareOf(b) - shareOf(a) || qualitiesOf(b) - qualitiesOf(a),
  );
  const comrades = Object.entries(hand.me?.camp?.exiles ?? {});
  const backers = comrades.filter(([, { voice }]) => voice === player).map(([id]) => id);
  return (
    <span class="bp-paper bp-candidate">
      <Player id={player} />
      <span class="bp-candidate-card">
        <span>{first?.card.text ?? t("bunker-phone-nothing-open")}</span>
        {rest.length > 0 && (
          <small>
            {t("bunker-phone-more-cards", { count: rest.length })}
            {best && `. ${t("bunker-phone-in-all")}`}
          </small>
        )}
      </span>
      <Marks player={player} terse>
        {ranked.map((term) => (
          <Effects key={term} of={{ [term]: points[term] }} />
        ))}
        {backers.length > 0 && (
          <Badge icon={iconOf("exile")} lit>
            {t("bunker-phone-exiles-against", { names: names(backers, 2) })}
          </Badge>
        )}
      </Marks>
    </span>
  );
}

export function Ballot() {
  const hand = useHand();
  const { selection, inside, awaited } = hand.game;
  const decision = ballotOf(hand, useRoom());
  if (!selection?.ballot) return null;
  const { last, voice } = selection.ballot;
  const ties = selection.ties > 0 && t("bunker-phone-ties", { ties: selection.ties });
  return (
    <>
      {last ? (
        <Banner art="door" title={t("bunker-phone-last-ballot")}>
          {voice && t("bunker-phone-with-voice")} {ties}
        </Banner>
      ) : (
        ties && <p class="bp-notice">{ties}</p>
      )}
      <Armed />
      {decision ? (
        <Options of={decision} />
      ) : (
        <Cards>
          {inside.map((id) => (
            <button key={id} type="button" class="bp-option" onClick={() => hand.openDossier(id)}>
              <Candidate player={id} />
            </button>
          ))}
        </Cards>
      )}
      <Section title={t("bunker-phone-open-cards")}>
        <Files players={inside.filter((id) => id !== hand.me?.id)} />
      </Section>
      <Section title={t("bunker-phone-yet-to-vote")}>
        <People ids={awaited} />
      </Section>
      <Schedule selection={selection} />
    </>
  );
}
