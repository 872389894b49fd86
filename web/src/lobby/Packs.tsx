import type { Box } from "../generated/room";
import { Toggle } from "../ui/Fields";
import { t } from "../ui/words";

interface Props {
  box: Box;
  /** None stands for every built-in pack. */
  chosen: string[];
  onChange: (packs: string[]) => void;
}

export function Packs({ box, chosen, onChange }: Props) {
  const used = chosen.length ? chosen : box.packs.filter(({ own }) => !own).map(({ id }) => id);
  return (
    <section class="panel stack">
      <h2 class="caption">{t("packs")}</h2>
      {box.packs.map(({ id, name, size }) => (
        <Toggle
          key={id}
          label={name}
          hint={t("pack-size", { size })}
          value={used.includes(id)}
          disabled={used.length === 1 && used.includes(id)}
          onChange={(on) => onChange(on ? [...used, id] : used.filter((other) => other !== id))}
        />
      ))}
    </section>
  );
}
