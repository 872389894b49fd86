import { Art, Choice, Player, Sheet, TextField, t } from "../../../kit";
import { Card, TRAITS } from "../parts";
import { useHand } from "./context";
import { MARKS, useNote } from "./notes";
import { Fitness, knownCards, Marks } from "./Summary";

const NOTE_LENGTH = 200;

export function DossierSheet({ player, onClose }: { player: string; onClose: () => void }) {
  const hand = useHand();
  const [note, change] = useNote(player);
  const known = knownCards(hand, player);
  const hidden = TRAITS.length - known.length;
  return (
    <Sheet title={t("bunker-phone-dossier")} onClose={onClose}>
      <Player id={player} />
      <p class="bunker-phone-tags">
        <Fitness player={player} />
        <Marks player={player} />
      </p>
      {known.some(({ isPeeked }) => isPeeked) && (
        <p class="bunker-phone-notice">{t("bunker-phone-peeked-hint")}</p>
      )}
      <ul class="bunker-phone-cards">
        {known.map(({ trait, card, isPeeked }) => (
          <li key={trait} class="bunker-phone-held">
            <Card game={hand.game} trait={trait} card={card} />
            {isPeeked && <span class="bunker-phone-held-state">{t("bunker-phone-peeked-card")}</span>}
          </li>
        ))}
        {hidden > 0 && (
          <li class="bunker-phone-pile">
            <Art name="bunker/card-back" />
            {t("bunker-phone-hidden-count", { count: hidden })}
          </li>
        )}
      </ul>
      <TextField
        label={t("bunker-phone-note")}
        hint={t("bunker-phone-note-hint")}
        maxLength={NOTE_LENGTH}
        value={note.text}
        onChange={(text) => change({ text })}
      />
      <Choice
        label={t("bunker-phone-mark")}
        options={MARKS}
        value={note.mark}
        show={(mark) => t(`bunker-phone-mark-${mark ?? "none"}`)}
        onChange={(mark) => change({ mark })}
      />
    </Sheet>
  );
}
