import { useState } from "preact/hooks";
import type { BunkerView } from "../../../../generated/bunker";
import { Button, Sheet, t, toast } from "../../../../kit";
import { Log, Poster } from "../pieces";
import { morningArt } from "../survival/Dawn";
import { saveKeepsake } from "./keepsake";

export function Chronicle({ game }: { game: BunkerView }) {
  const { chronicle, catastrophe, ending } = game;
  const headOf = (title: string, index: number) =>
    ending && index === chronicle.length - 1
      ? { art: morningArt(ending.held), title: t(`bunker-grade-${ending.grade}`) }
      : { art: index ? "hatch" : `catastrophes/${catastrophe.id}`, title };
  return (
    <div class="stack">
      <SaveChronicle game={game} />
      {chronicle.map(({ title, entries }, index) => (
        <Poster key={title} tone="steel" {...headOf(title, index)}>
          <Log lines={entries} />
        </Poster>
      ))}
    </div>
  );
}

/** The host may leave for the lobby while others are still reading. */
export function Afterword({ game }: { game: BunkerView }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="open-book" onClick={() => setOpen(true)}>
        {t("bunker-phone-last-chronicle", { catastrophe: game.catastrophe.name })}
      </Button>
      {isOpen && (
        <Sheet title={t("bunker-phone-tab-chronicle")} onClose={() => setOpen(false)}>
          <Chronicle game={game} />
        </Sheet>
      )}
    </>
  );
}

function SaveChronicle({ game }: { game: BunkerView }) {
  const { ending } = game;
  const save = () => ending && saveKeepsake(game, ending).catch(() => toast(t("no-connection")));
  return (
    <Button icon="save-arrow" onClick={save}>
      {t("bunker-phone-save")}
    </Button>
  );
}
