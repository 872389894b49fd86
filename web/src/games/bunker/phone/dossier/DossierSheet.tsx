import { Art, Choice, Sheet, TextField, t, useRoom } from "../../../../kit";
import { TRAITS } from "../../parts";
import { useHand } from "../context";
import { Cards, HeldCard } from "./Cards";
import { Fitness } from "./File";
import { knownCards } from "./known";
import { MARKS, useNote } from "./notes";

const NOTE_LENGTH = 200;

export function DossierSheet({ player, onClose }: { player: string; onClose: () => void }) {
  const { name } = useRoom();
  const [note, change] = useNote(player);
  const known = knownCards(useHand(), player);
  const hidden = TRAITS.length - known.length;
  return (
    <Sheet title={t("bunker-phone-dossier", { name: name(player) })} onClose={onClose}>
      {known.some(({ isPeeked }) => isPeeked) ? (
        <p class="bp-notice">{t("bunker-phone-peeked-hint")}</p>
      ) : (
        <Fitness player={player} />
      )}
      <Cards>
        {known.map(({ trait, card, isPeeked }) => (
          <HeldCard
            key={trait}
            trait={trait}
            card={card}
            isSecret={isPeeked}
            label={isPeeked && t("bunker-phone-peeked-card")}
          />
        ))}
        {hidden > 0 && (
          <p class="bp-pile">
            <Art name="bunker/card-back" />
            {t("bunker-phone-hidden-count", { count: hidden })}
          </p>
        )}
      </Cards>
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
