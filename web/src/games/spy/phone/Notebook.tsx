import type { SpyView } from "../../../generated/spy";
import { Button, t, usePrivate, useRoom } from "../../../kit";
import { areQuestionsOn } from "../parts";
import "./notebook.css";

export function Notebook({ game }: { game: SpyView }) {
  const { myId } = useRoom();
  const [notes, keepNotes] = usePrivate("spy-notes", "", game.deal);
  // Each seat starts at its own idea, or everyone would open with the same question.
  const [idea, keepIdea] = usePrivate("spy-idea", Math.max(0, game.order.indexOf(myId ?? "")), game.deal);
  return (
    <div class="stack">
      {areQuestionsOn(game) && (
        <section class="spy-idea paper">
          <span class="spy-label">{t("spy-idea")}</span>
          <p aria-live="polite">{game.questions[idea % game.questions.length]}</p>
          <Button icon="cycle" onClick={() => keepIdea(idea + 1)}>
            {t("spy-idea-next")}
          </Button>
        </section>
      )}
      <textarea
        class="spy-notes paper"
        aria-label={t("spy-notes")}
        placeholder={t("spy-notes-hint")}
        value={notes}
        onInput={(event) => keepNotes(event.currentTarget.value)}
      />
    </div>
  );
}
