import type { ComponentChildren } from "preact";
import { classes, Icon, Player, t } from "../../../../kit";
import { DUTIES, iconOf, nameOf, Points, Qualities, signed, traitIn } from "../../parts";
import { standingOf, useHand } from "../context";
import { Badge, Tags } from "../pieces";
import { type Known, knownCards, knownProfile } from "./known";
import { useNote } from "./notes";
import "./file.css";

/** A player's folder: what is known, what it adds up to, and my note. A tap opens it. */
export function File({ player, except }: { player: string; except?: string }) {
  const hand = useHand();
  const known = knownCards(hand, player);
  const shown = standingOf(hand.game, player) === "inside" ? known : known.slice(0, 1);
  return (
    <button type="button" class="bp-file" onClick={() => hand.openDossier(player)}>
      <Player id={player} />
      <span class="bp-paper bp-slip">
        {shown.map((each) => each.trait !== except && <CardLine key={each.trait} {...each} />)}
        {known.length ? (
          <Fitness player={player} />
        ) : (
          <span class="bp-hint">{t("bunker-phone-nothing-open")}</span>
        )}
        <Marks player={player} />
      </span>
    </button>
  );
}

export function CardLine({ trait, card, isPeeked }: Known) {
  const kind = traitIn(useHand().game, trait);
  return (
    <span class={`bp-line bunker-suit-${trait}`}>
      <span class="bp-suit">
        <Icon name={iconOf(kind)} label={nameOf(kind)} />
      </span>
      <span>
        {card.text} {isPeeked && <Badge icon={iconOf("peek")}>{t("bunker-phone-peeked-card")}</Badge>}
      </span>
    </span>
  );
}

/** The five duties always stand in the same places, so that files compare down the page. */
export function Fitness({ player, terse }: { player: string; terse?: boolean }) {
  const { fitness } = knownProfile(useHand(), player);
  return (
    <span class="bp-fitness">
      {DUTIES.map((duty) => {
        const points = fitness[duty] ?? 0;
        return (
          <span key={duty} class={classes(points > 0 && "bunker-plus", points < 0 && "bunker-minus")}>
            {terse ? <Icon name={iconOf(duty)} label={nameOf(duty)} /> : nameOf(duty)} <b>{signed(points)}</b>
          </span>
        );
      })}
    </span>
  );
}

/** What sets a player apart besides the duties: qualities, the table's marks, and my own. */
export function Marks({
  player,
  terse,
  children,
}: {
  player: string;
  terse?: boolean;
  children?: ComponentChildren;
}) {
  const hand = useHand();
  const { wounded, admitted, selection, counts } = hand.game;
  const [note] = useNote(player);
  const { counted, worth } = knownProfile(hand, player);
  const marks = [
    ["wounded", iconOf("wound"), wounded.includes(player)],
    ["admitted", iconOf("help"), admitted === player],
    ["megaphone", iconOf("megaphone"), selection?.megaphones.includes(player)],
    ["protected", iconOf("patron"), selection?.protected.includes(player)],
  ] as const;
  return (
    <Tags>
      {children}
      {terse && counted.length > 1 ? (
        worth !== 0 && (
          <Points amount={worth}>
            <Icon name="hazard-sign" />
            <span>{t("bunker-phone-qualities")}</span>
          </Points>
        )
      ) : (
        <Qualities counts={counts} tags={counted} />
      )}
      {marks.map(
        ([mark, icon, isOn]) =>
          isOn && (
            <Badge key={mark} icon={icon} lit>
              {t(`bunker-phone-is-${mark}`)}
            </Badge>
          ),
      )}
      {note.mark && (
        <Badge icon={note.mark === "keep" ? "thumb-up" : "thumb-down"}>
          {t(`bunker-phone-mark-${note.mark}`)}
        </Badge>
      )}
      {note.text ? <Badge icon="pencil">{note.text}</Badge> : null}
    </Tags>
  );
}
