import type { BunkerView } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { Points } from "../../parts";
import { Fit, usePage } from "../Fit";

const A_PAGE = 6;

/** The tags that count now: first those on open cards, and the most valuable first. */
export function Counts({ game: { counts, inside, profiles } }: { game: BunkerView }) {
  const shown = (tag: string) => Number(inside.some((id) => profiles[id]?.counted.includes(tag)));
  const tags = Object.entries(counts).sort(
    ([a, one], [b, other]) => shown(b) - shown(a) || other.worth - one.worth,
  );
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
