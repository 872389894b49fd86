import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/words";
import type { Box, PackLabel } from "../../generated/room";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Fields";
import { Confirm } from "../../ui/Sheet";
import { toast } from "../../ui/Toast";
import { Editor } from "./Editor";
import { save } from "./save";
import "./packs.css";

interface Props {
  box: Box;
  /** None stands for every built-in pack. */
  chosen: string[];
  onChange: (packs: string[]) => void;
  /** What the game has to say of this choice. */
  children: ComponentChildren;
}

export function Packs({ box, chosen, onChange, children }: Props) {
  const [isEditing, setEditing] = useState(false);
  const used = chosen.length ? chosen : box.packs.filter(({ own }) => !own).map(({ id }) => id);
  const without = (id: string) => used.filter((other) => other !== id);
  const use = (id: string, isAlone: boolean) => onChange(isAlone ? [id] : [...without(id), id]);
  return (
    <section class="panel stack">
      <h2 class="caption">{t("packs")}</h2>
      {box.packs.map((pack) => (
        <Fragment key={pack.id}>
          <Toggle
            label={pack.name}
            hint={t("pack-size", { size: pack.size })}
            value={used.includes(pack.id)}
            disabled={used.length === 1 && used.includes(pack.id)}
            onChange={(on) => (on ? use(pack.id, false) : onChange(without(pack.id)))}
          />
          {pack.own && <Keeping pack={pack} />}
        </Fragment>
      ))}
      {children}
      <Button icon="quill-ink" onClick={() => setEditing(true)}>
        {t("own-pack")}
      </Button>
      {isEditing && <Editor game={box.id} onAdded={use} onClose={() => setEditing(false)} />}
    </section>
  );
}

function Keeping({ pack: { id, name, removable } }: { pack: PackLabel }) {
  const { link } = useRoom();
  const [isAsking, setAsking] = useState(false);
  const remove = async () => {
    const { error } = await link.call(`packs/${id}`, { method: "DELETE" });
    if (error) toast(error.message);
  };
  return (
    <fieldset aria-label={name}>
      <div class="row">
        <Button onClick={() => save(name, link.call(`packs/${id}`))}>{t("own-download")}</Button>
        {removable && <Button onClick={() => setAsking(true)}>{t("own-delete")}</Button>}
      </div>
      {isAsking && (
        <Confirm
          title={t("own-delete-title", { name })}
          text={t("own-delete-text")}
          yes={t("own-delete")}
          onYes={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </fieldset>
  );
}
