import type { ComponentChildren } from "preact";
import type { CardFace } from "../../../generated/bunker";
import { Icon, Player, t } from "../../../kit";
import { DUTIES, Effects, iconOf, nameOf, Points, TRAITS, type Trait, traitIn } from "../parts";
import { Badge } from "./bits";
import { type Sight, standingOf, useHand } from "./context";
import { useNote } from "./notes";

interface Known {
  trait: string;
  card: CardFace;
  isPeeked: boolean;
}

/** A player's open cards, and those that I have peeked at. */
export function knownCards({ game, me }: Sight, player: string): Known[] {
  const open = game.dossiers[player] ?? {};
  const known = Object.entries({ ...me?.peeked[player], ...open });
  const rank = (trait: string) => TRAITS.indexOf(trait as Trait);
  return known
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([trait, card]) => ({ trait, card, isPeeked: !open[trait] }));
}

export function CardLine({ trait, card, isPeeked }: Known) {
  const kind = traitIn(useHand().game, trait);
  return (
    <span class={`bunker-phone-line bunker-suit-${trait}`}>
      <Icon name={iconOf(kind)} label={nameOf(kind)} />
      <span>
        {card.text} {isPeeked && <Badge icon={iconOf("peek")}>{t("bunker-phone-peeked-card")}</Badge>}
      </span>
    </span>
  );
}

export function PlayerFile({ player }: { player: string }) {
  const { openDossier } = useHand();
  return (
    <button type="button" class="bunker-phone-file-button" onClick={() => openDossier(player)}>
      <Summary player={player} />
    </button>
  );
}

/** A player at a glance: what is known, what it adds up to, and my note. */
export function Summary({ player, children }: { player: string; children?: ComponentChildren }) {
  const hand = useHand();
  const [note] = useNote(player);
  const known = knownCards(hand, player);
  const isBrief = standingOf(hand.game, player) !== "inside";
  return (
    <span class="bunker-phone-file">
      <Player id={player} />
      {(isBrief ? known.slice(0, 1) : known).map((each) => (
        <CardLine key={each.trait} {...each} />
      ))}
      {!known.length && <span class="bunker-phone-hint">{t("bunker-phone-nothing-open")}</span>}
      <span class="bunker-phone-tags">
        <Fitness player={player} />
        <Marks player={player} />
        {note.mark && (
          <Badge icon={note.mark === "keep" ? "thumb-up" : "thumb-down"}>
            {t(`bunker-phone-mark-${note.mark}`)}
          </Badge>
        )}
        {note.text && <Badge icon="pencil">{note.text}</Badge>}
        {children}
      </span>
    </span>
  );
}

export function Fitness({ player }: { player: string }) {
  const { fitness = {}, worth = 0 } = useHand().game.profiles[player] ?? {};
  const telling = DUTIES.filter((duty) => fitness[duty]);
  return (
    <>
      {telling.map((duty) => (
        <Effects key={duty} of={{ [duty]: fitness[duty] }} />
      ))}
      {worth !== 0 && (
        <Points amount={worth}>
          <Icon name="hazard-sign" />
          <span>{t("bunker-phone-worth")}</span>
        </Points>
      )}
    </>
  );
}

export function Marks({ player }: { player: string }) {
  const { wounded, admitted, selection } = useHand().game;
  const marks = [
    ["wounded", iconOf("wound"), wounded.includes(player)],
    ["admitted", iconOf("help"), admitted === player],
    ["megaphone", "megaphone", selection?.megaphones.includes(player)],
    ["protected", iconOf("shield"), selection?.protected.includes(player)],
  ] as const;
  return (
    <>
      {marks.map(
        ([mark, icon, isOn]) =>
          isOn && (
            <Badge key={mark} icon={icon} tone="lit">
              {t(`bunker-phone-is-${mark}`)}
            </Badge>
          ),
      )}
    </>
  );
}
