import type { Reason } from "../../../generated/bunker";
import { t } from "../../../kit";

/** One line of a chance. */
export type Share = Pick<Reason, "text" | "percent">;

export const totalOf = (shares: readonly Share[]): number =>
  shares.reduce((sum, { percent }) => sum + percent, 0);

/** What is not shown shares one line, so that the lines add up to the `whole`, where there is one. */
export const restOf = (whole: number | null, shown: readonly Share[]): Share => ({
  text: t("bunker-all-the-rest"),
  percent: whole === null ? 0 : whole - totalOf(shown),
});
