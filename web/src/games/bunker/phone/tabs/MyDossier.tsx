import type { BunkerMe } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { CHOICES, DUTIES, iconOf, nameOf } from "../../parts";
import { useHand } from "../context";
import { Cards, OwnCard } from "../dossier/Cards";
import { File } from "../dossier/File";
import { Badge, Fold, Section, Tags } from "../pieces";
import { Powers } from "../selection/Powers";

export function MyDossier({ me }: { me: BunkerMe }) {
  const peeked = Object.keys(me.peeked);
  return (
    <div class="stack">
      <Hand me={me} />
      {peeked.length > 0 && (
        <Section title={t("bunker-phone-peeked")}>
          {peeked.map((id) => (
            <File key={id} player={id} />
          ))}
        </Section>
      )}
    </div>
  );
}

/** My nine cards and my powers. */
export function Hand({ me }: { me: BunkerMe }) {
  const { game } = useHand();
  return (
    <>
      <Fold title={t("bunker-phone-legend")}>
        <p>{t("bunker-phone-legend-points", { point: game.point })}</p>
        <Terms of={DUTIES} meaning={t("bunker-phone-legend-duties")} />
        <Terms of={CHOICES} meaning={t("bunker-phone-legend-choices")} />
        <p>
          <Icon name="hazard-sign" /> {t("bunker-phone-legend-tags")}
        </p>
      </Fold>
      <Cards>
        {Object.entries(me.dossier).map(([trait, card]) => (
          <OwnCard key={card.id} trait={trait} card={card} />
        ))}
      </Cards>
      {game.selection && me.powers.length > 0 && (
        <Section title={t("bunker-phone-powers")}>
          <Powers />
        </Section>
      )}
    </>
  );
}

function Terms({ of: terms, meaning }: { of: readonly string[]; meaning: string }) {
  return (
    <p class="bp-plate">
      <Tags>
        {terms.map((term) => (
          <Badge key={term} icon={iconOf(term)}>
            {nameOf(term)}
          </Badge>
        ))}
      </Tags>
      {meaning}
    </p>
  );
}
