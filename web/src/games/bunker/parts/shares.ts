import type { Fate, Reason } from "../../../generated/bunker";
import { t } from "../../../kit";

/** One line of a chance. */
export type Share = Pick<Reason, "text" | "percent">;

export const totalOf = (shares: readonly Share[]): number =>
  shares.reduce((sum, { percent }) => sum + percent, 0);

/** What is not shown shares one line, so that the lines add up to the `whole`. */
export const restOf = (whole: number, shown: readonly Share[]): Share => ({
  text: t("bunker-all-the-rest"),
  percent: whole - totalOf(shown),
});

/** Likewise for a fate's chance, where it had one. Only inside does anyone start with a chance. */
export const restOfFate = ({ chance, causes, where }: Fate): Share => ({
  text: t(where === "shelter" ? "bunker-base-and-the-rest" : "bunker-all-the-rest"),
  percent: chance === null ? 0 : chance - totalOf(causes),
});
