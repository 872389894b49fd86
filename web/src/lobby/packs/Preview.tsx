import { useState } from "preact/hooks";
import { capitalised } from "../../base/typography";
import { t } from "../../base/words";
import { GAMES } from "../../games";
import type { OwnCardsProps } from "../../games/pages";
import type { Reading } from "../../generated/packs";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Choice, TextField } from "../../ui/Fields";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/Toast";

const NAME_LENGTH = 40;

interface Props {
  game: string;
  reading: Reading;
  onAdded: (pack: string, isAlone: boolean) => void;
  onBack: () => void;
  onClose: () => void;
}

export function Preview({ game, reading, onAdded, onBack, onClose }: Props) {
  const { link } = useRoom();
  const [cards, setCards] = useState(() =>
    reading.cards.map((card) => ({
      ...card,
      text: capitalised(card.text),
      notes: card.notes.map(capitalised),
    })),
  );
  const [name, setName] = useState(
    Array.from(reading.title).slice(0, NAME_LENGTH).join("") || t("own-default-name"),
  );
  const [isAlone, setAlone] = useState(false);
  const Cards = GAMES[game]?.OwnCards ?? PlainCards;

  const add = async () => {
    const reply = await link.call<{ id: string }>("packs", { body: { game, name, cards } });
    if (reply.error) toast(reply.error.message);
    else onAdded(reply.body.id, isAlone);
  };

  const footer = (
    <>
      <Button onClick={onBack}>{t("own-back")}</Button>
      <Button kind="primary" disabled={!name.trim()} onClick={add}>
        {t("own-add")}
      </Button>
    </>
  );
  return (
    <Sheet title={t(`own-${game}-size`, { size: cards.length })} onClose={onClose} footer={footer}>
      <TextField label={t("own-name")} maxLength={NAME_LENGTH} value={name} onChange={setName} />
      <Choice
        label={t("own-use")}
        options={[false, true]}
        show={(alone) => t(alone ? "own-alone" : "own-mixed")}
        hint={t(isAlone ? "own-alone-hint" : "own-mixed-hint")}
        value={isAlone}
        onChange={setAlone}
      />
      {reading.remarks.map((remark) => (
        <p key={remark} class="note own-remark">
          {remark}
        </p>
      ))}
      <Cards cards={cards} onChange={setCards} />
    </Sheet>
  );
}

function PlainCards({ cards }: OwnCardsProps) {
  return (
    <ul class="stack">
      {cards.map(({ text, notes }) => (
        <li key={text} class="paper own-card">
          <b>{text}</b>
          {notes.length > 0 && <p>{notes.join(" · ")}</p>}
        </li>
      ))}
    </ul>
  );
}
