import { useState } from "preact/hooks";
import type { OwnCard } from "../../generated/packs";
import { Button, Choice, Icon, type OwnCardsProps, Sheet, t } from "../../kit";
import { DUTIES, iconOf, nameOf } from "./parts";
import "./own-cards.css";

const WITHOUT_DATA = ["orientation", "temperament"];
const SIGNS = { "-": "bunker-own-hurts", "": "bunker-own-neutral", "+": "bunker-own-helps" };
type Sign = keyof typeof SIGNS;

const signOf = ({ notes }: OwnCard, duty: string): Sign =>
  notes.includes(`+${duty}`) ? "+" : notes.includes(`-${duty}`) ? "-" : "";

/** A host's cards by trait. A tap on one opens the duties that it helps or hurts. */
export function OwnCards({ cards, onChange }: OwnCardsProps) {
  const [opened, setOpened] = useState(-1);
  const card = cards[opened];
  const decks = Array.from(new Set(cards.map(({ deck }) => deck)));
  return (
    <>
      <p class="muted">{t("bunker-own-hint")}</p>
      {decks.map((deck) => (
        <section key={deck} class="stack">
          <h3 class="caption">
            <Icon name={iconOf(deck)} /> {nameOf(deck)}
          </h3>
          {cards.map(
            (each, index) =>
              each.deck === deck && <Line key={each.text} card={each} onOpen={() => setOpened(index)} />,
          )}
        </section>
      ))}
      {card && (
        <Duties
          card={card}
          onChange={(notes) => onChange(cards.map((each) => (each === card ? { ...card, notes } : each)))}
          onClose={() => setOpened(-1)}
        />
      )}
    </>
  );
}

function Line({ card, onOpen }: { card: OwnCard; onOpen: () => void }) {
  if (WITHOUT_DATA.includes(card.deck)) return <b class="paper">{card.text}</b>;
  const duties = card.notes.map((note) => `${note[0] === "+" ? "+" : "−"}\u00a0${nameOf(note.slice(1))}`);
  return (
    <button type="button" class="paper bunker-own-card" onClick={onOpen}>
      <b>{card.text}</b>
      <small>{duties.join(", ") || t("bunker-own-no-duties")}</small>
    </button>
  );
}

interface DutiesProps {
  card: OwnCard;
  onChange: (notes: string[]) => void;
  onClose: () => void;
}

function Duties({ card, onChange, onClose }: DutiesProps) {
  const mark = (duty: string, sign: Sign) =>
    onChange([...card.notes.filter((note) => note.slice(1) !== duty), ...(sign ? [sign + duty] : [])]);
  const footer = (
    <Button kind="primary" onClick={onClose}>
      {t("bunker-own-done")}
    </Button>
  );
  return (
    <Sheet title={t("bunker-own-duties")} onClose={onClose} footer={footer}>
      <b class="paper">{card.text}</b>
      {DUTIES.map((duty) => (
        <div key={duty} class="bunker-own-duty">
          <Choice
            label={nameOf(duty)}
            options={Object.keys(SIGNS) as Sign[]}
            show={(sign) => t(SIGNS[sign])}
            value={signOf(card, duty)}
            onChange={(sign) => mark(duty, sign)}
          />
        </div>
      ))}
    </Sheet>
  );
}
