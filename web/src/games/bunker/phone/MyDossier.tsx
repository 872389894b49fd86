import type { BunkerMe } from "../../../generated/bunker";
import { classes, Icon, Player, t } from "../../../kit";
import { Card } from "../parts";
import { Fold, Section } from "./bits";
import { useHand } from "./context";
import { Powers } from "./Powers";

export function MyDossier({ me }: { me: BunkerMe }) {
  const { openDossier } = useHand();
  const peeked = Object.keys(me.peeked);
  return (
    <div class="stack">
      <Hand me={me} />
      {peeked.length > 0 && (
        <Section title={t("bunker-phone-peeked")}>
          {peeked.map((id) => (
            <button key={id} type="button" class="button" onClick={() => openDossier(id)}>
              <Player id={id} />
            </button>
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
      <ul class="bunker-phone-cards">
        {Object.entries(me.dossier).map(([trait, card]) => (
          <li key={card.id} class={classes("bunker-phone-held", card.open && "bunker-phone-held-open")}>
            <Card game={game} trait={trait} card={card} />
            <span class="bunker-phone-held-state">
              <Icon name={card.open ? "eyeball" : "sight-disabled"} />{" "}
              {t(card.open ? "bunker-phone-card-open" : "bunker-phone-card-hidden")}
            </span>
          </li>
        ))}
      </ul>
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
