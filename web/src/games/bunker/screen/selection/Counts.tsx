import type { BunkerView } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { Points } from "../../parts";
import { Fit, usePage } from "../Fit";

const A_PAGE = 6;

/** The tags that count now, the most valuable first. */
export function Counts({ counts }: Pick<BunkerView, "counts">) {
  const tags = Object.entries(counts).sort(([, one], [, other]) => other.worth - one.worth);
  return (
    <Fit first={usePage() * A_PAGE}>
      <span class="caption bs-lead-in">
        <Icon name="hazard-sign" /> {t("bs-counts")}
      </span>
      {tags.map(([tag, { name, worth }]) => (
        <span key={tag} class="bs-spare">
          <Points amount={worth}>
            <span>{name}</span>
          </Points>
        </span>
      ))}
      <span class="bs-instead bs-more-cards">{t("bs-and-more")}</span>
    </Fit>
  );
}
