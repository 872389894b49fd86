import { Button, t, toast } from "../../../../kit";
import { useHand } from "../context";
import { Log, Poster } from "../pieces";
import { morningArt } from "../survival/Dawn";
import { saveKeepsake } from "./keepsake";

export function Chronicle() {
  const { chronicle, catastrophe, ending } = useHand().game;
  const artOf = (index: number) =>
    index === chronicle.length - 1
      ? morningArt(Boolean(ending?.held))
      : index
        ? "hatch"
        : `catastrophes/${catastrophe.id}`;
  return (
    <div class="stack">
      <SaveChronicle />
      {chronicle.map(({ title, entries }, index) => (
        <Poster key={title} art={artOf(index)} tone="steel" title={title}>
          <Log lines={entries} />
        </Poster>
      ))}
    </div>
  );
}

function SaveChronicle() {
  const { game } = useHand();
  const { ending } = game;
  const save = () => ending && saveKeepsake(game, ending).catch(() => toast(t("no-connection")));
  return (
    <Button icon="save-arrow" onClick={save}>
      {t("bunker-phone-save")}
    </Button>
  );
}
