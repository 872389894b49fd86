import { t } from "../base/words";
import { GAMES } from "../games";
import type { Box } from "../generated/room";
import { useRoom } from "../room/context";
import { AddBot } from "../room/Guests";
import { useDraft } from "../room/hooks";
import { Packs } from "./packs/Packs";

/** The host's settings for the picked game. Each change goes to the room at once. */
export function Setup({ box }: { box: Box }) {
  const { offer, send } = useRoom();
  const pick = offer("pick");
  const [settings, change] = useDraft(
    box.settings as { packs?: string[] },
    (next) => pick && send(pick, { game: box.id, settings: next }),
  );
  const Settings = GAMES[box.id]?.Settings;
  const choices = (name: string) => box.choices[name] ?? [];
  const notes = box.notes.map((note) => (
    <p key={note} class="note">
      {note}
    </p>
  ));
  return (
    <>
      <AddBot />
      <section class="panel stack">
        <h2 class="caption">{t("game-settings")}</h2>
        {Settings && <Settings settings={settings} change={change} choices={choices} />}
      </section>
      {settings.packs ? (
        <Packs box={box} chosen={settings.packs} onChange={(packs) => change({ packs })}>
          {notes}
        </Packs>
      ) : (
        notes
      )}
    </>
  );
}
