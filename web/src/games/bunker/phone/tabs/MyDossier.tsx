import type { BunkerMe } from "../../../../generated/bunker";
import { Icon, t } from "../../../../kit";
import { useHand } from "../context";
import { Cards, OwnCard } from "../dossier/Cards";
import { File } from "../dossier/File";
import { Fold, Section } from "../pieces";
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
      <Cards>
        {Object.entries(me.dossier).map(([trait, card]) => (
          <OwnCard key={card.id} trait={trait} card={card} />
        ))}
      </Cards>
      <Fold title={t("bunker-phone-legend")}>
        <p>{t("bunker-phone-legend-points")}</p>
        <p>
          <Icon name="hazard-sign" /> {t("bunker-phone-legend-tags")}
        </p>
        <p>{t("bunker-phone-legend-hidden")}</p>
      </Fold>
      {game.selection && me.powers.length > 0 && (
        <Section title={t("bunker-phone-powers")}>
          <Powers />
        </Section>
      )}
    </>
  );
}
