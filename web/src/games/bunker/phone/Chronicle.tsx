import { Button, t, toast, useRoom } from "../../../kit";
import { Badge, Section } from "./bits";
import { useHand } from "./context";
import { saveKeepsake } from "./keepsake";

export function Chronicle() {
  const { game } = useHand();
  const { isHost } = useRoom();
  return (
    <div class="stack">
      {isHost && <SaveChronicle />}
      {game.chronicle.map(({ title, entries }) => (
        <Section key={title} title={title}>
          <ol class="bunker-phone-log">
            {entries.map(({ text, secret }, index) => (
              <li key={index}>
                {secret && <Badge icon="sight-disabled">{t("bunker-phone-secretly")}</Badge>} {text}
              </li>
            ))}
          </ol>
        </Section>
      ))}
    </div>
  );
}

export function SaveChronicle() {
  const { game } = useHand();
  const { ending } = game;
  const save = () => ending && saveKeepsake(game, ending).catch(() => toast(t("no-connection")));
  return (
    <Button icon="save-arrow" onClick={save}>
      {t("bunker-phone-save")}
    </Button>
  );
}
