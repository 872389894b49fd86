import type { BunkerView, Fate, Odds, Reason } from "../../../generated/bunker";
import { t } from "../../../kit";

/** One line of a chance. */
export type Share = Pick<Reason, "text" | "percent"> & Partial<Pick<Reason, "tag">>;

/** A card alone does not say why it counts: its tag does. */
export const labelOf = ({ text, tag }: Share): string => (tag ? `${text} (${tag})` : text);

export const totalOf = (shares: readonly Share[]): number =>
  shares.reduce((sum, { percent }) => sum + percent, 0);

/** What keeps a sum between the least and the best chance. As a figure it would read as a bonus. */
export function boundOf({ chance, base, reasons }: Odds): string | undefined {
  const sum = base + totalOf(reasons);
  if (sum === chance) return undefined;
  return t(sum < chance ? "bunker-odds-floor" : "bunker-odds-ceiling", { chance });
}

/** The same for a fate, which knows its causes but not its base. */
export const floorOf = ({ chance, causes }: Fate, { least_chance }: BunkerView): string | undefined =>
  chance === least_chance && totalOf(causes) < chance ? t("bunker-odds-floor", { chance }) : undefined;

/** The rest of a fate's chance, where it had one. Only inside does anyone start with a chance. */
export const restOfFate = (fate: Fate, game: BunkerView, shown = fate.causes): Share => ({
  text: t(fate.where === "shelter" ? "bunker-base-and-the-rest" : "bunker-all-the-rest"),
  percent:
    (fate.chance === null || floorOf(fate, game) ? totalOf(fate.causes) : fate.chance) - totalOf(shown),
});
