import type { ComponentChildren } from "preact";
import type { BunkerView, CardFace } from "../../../generated/bunker";
import { classes, Icon } from "../../../kit";
import { Effects, Points } from "./Points";
import { iconOf, nameOf, traitIn } from "./terms";
import "./card.css";

const LONG_WORD = /[^\s-]{16}/;
/** On a small phone's card, such a word needs the icon's room. */
const LONG_QUALITY = /\S{14}/;

type Setting = Pick<BunkerView, "gentle" | "counts">;

/** What a card is good and bad for: its aptitudes, and those of its tags that count now. */
export function Worth({ game, card, terse }: { game: Setting; card: CardFace; terse?: boolean }) {
  return (
    <span class="bunker-worth">
      <Effects of={card.aptitudes} terse={terse} />
      <Qualities counts={game.counts} tags={Object.keys(card.tags)} />
    </span>
  );
}

/** Those of these tags that count now, by name. */
export function Qualities({ counts, tags }: Pick<Setting, "counts"> & { tags: readonly string[] }) {
  return (
    <>
      {tags.map((tag) => {
        const count = counts[tag];
        return (
          count && (
            <Points key={tag} amount={count.worth}>
              {!LONG_QUALITY.test(count.name) && <Icon name="hazard-sign" />}
              <span>{count.name}</span>
            </Points>
          )
        );
      })}
    </>
  );
}

interface Props {
  game: Setting;
  trait: string;
  card: CardFace;
  terse?: boolean;
  class?: string;
  /** Under what it is worth. */
  children?: ComponentChildren;
}

/** A trait card, sized by `font-size`. It is all spans, so that it can lie in a button. */
export function Card({ game, trait, card, terse, class: extra, children }: Props) {
  const kind = traitIn(game, trait);
  return (
    <span class={classes("bunker-card", `bunker-suit-${trait}`, extra)}>
      <span class="bunker-card-head">
        <Icon name={iconOf(kind)} />
        {nameOf(kind)}
      </span>
      <span class={classes("bunker-card-text", LONG_WORD.test(card.text) && "bunker-card-wordy")}>
        {card.text}
      </span>
      <Worth game={game} card={card} terse={terse} />
      {children}
      <Icon name={iconOf(kind)} class="bunker-card-mark" />
    </span>
  );
}
