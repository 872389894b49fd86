import type { ComponentChildren } from "preact";
import type { CardFace, MyCard } from "../../../../generated/bunker";
import { Button, classes, Icon, Player, t } from "../../../../kit";
import { Card, nameOf, Qualities, traitIn } from "../../parts";
import { useHand } from "../context";
import "./cards.css";

export function Cards({ children }: { children: ComponentChildren }) {
  return <div class="bp-grid bp-grid-2">{children}</div>;
}

interface Props {
  trait: string;
  card: CardFace;
  owner?: string;
  /** Along the bottom edge: who sees it. */
  label?: ComponentChildren;
  isSecret?: boolean;
  children?: ComponentChildren;
}

/** A card at the size of two abreast. */
export function HeldCard({ trait, card, owner, label, isSecret, children }: Props) {
  return (
    <span class={classes("bp-held", isSecret && "bp-held-secret")}>
      {owner && <Player id={owner} class="bp-held-label" />}
      <Card game={useHand().game} trait={trait} card={card}>
        {children}
      </Card>
      {label && <span class="bp-held-label">{label}</span>}
    </span>
  );
}

/** One of mine, in a dark sleeve for as long as only I see it. */
export function OwnCard({ trait, card }: { trait: string; card: MyCard }) {
  const label = (
    <>
      <Icon name={card.open ? "semi-closed-eye" : "sight-disabled"} />{" "}
      {t(card.open ? "bunker-phone-card-open" : "bunker-phone-card-hidden")}
    </>
  );
  return (
    <HeldCard trait={trait} card={card} label={label} isSecret={!card.open}>
      <Tonight card={card} />
    </HeldCard>
  );
}

/** The night's event adds its own count of a quality, for those inside. */
function Tonight({ card }: { card: CardFace }) {
  const { game, me } = useHand();
  const counts = game.tonight?.incident.counts ?? {};
  const tags = Object.keys(card.tags).filter((tag) => counts[tag]);
  if (!tags.length || !(me && game.inside.includes(me.id))) return null;
  return (
    <span class="bunker-worth bp-tonight">
      <small>{t("bunker-phone-card-tonight")}</small>
      <Qualities counts={counts} tags={tags} />
    </span>
  );
}

export function SuitButton({
  trait,
  isPicked,
  onPick,
}: {
  trait: string;
  isPicked: boolean;
  onPick: () => void;
}) {
  return (
    <Button class={`bp-suit-button bunker-suit-${trait}`} aria-pressed={isPicked} onClick={onPick}>
      {nameOf(traitIn(useHand().game, trait))}
    </Button>
  );
}
