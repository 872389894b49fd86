import type { Ending, Fate } from "../../../generated/bunker";
import { Player, t } from "../../../kit";
import { iconOf } from "../parts";
import { Badge, Bill, Fold, Poster, Reasons, Section } from "./bits";
import { useHand } from "./context";

export function Dawn() {
  const { game, me } = useHand();
  if (!game.ending) return null;
  const { odds, refuge, fates } = game.ending;
  const mine = me && fates[me.id];
  return (
    <>
      <Morning {...game.ending} />
      {mine && <FateCard player={me.id} fate={mine} />}
      <Fold title={t("bunker-phone-dawn-why", { chance: odds.chance })}>
        <Bill odds={odds} />
      </Fold>
      {refuge && (
        <Poster art="second-shelter" title={t("bunker-refuge")}>
          <p>{refuge.text}</p>
        </Poster>
      )}
      <Section title={t("bunker-phone-fates")}>
        {Object.entries(fates).map(
          ([id, fate]) => fate !== mine && <FateCard key={id} player={id} fate={fate} />,
        )}
      </Section>
    </>
  );
}

export const morningArt = (held: boolean): string => (held ? "dawn-held" : "dawn-fallen");

export function Morning({ held, grade, text }: Pick<Ending, "held" | "grade" | "text">) {
  return (
    <Poster art={morningArt(held)} kicker={t("bunker-phase-dawn")} title={t(`bunker-grade-${grade}`)}>
      <p>{text}</p>
    </Poster>
  );
}

export const verdictOf = ({ lived, where }: Fate): string =>
  t(`bunker-phone-fate-${lived ? "lived" : "died"}-${where}`);

export function FateCard({ player, fate }: { player: string; fate: Fate }) {
  return (
    <div class="bunker-phone-file">
      <Player id={player} />
      <p class="bunker-phone-tags">
        <Badge icon={fate.lived ? "sunrise" : iconOf("death")} tone={fate.lived ? "lit" : "scarlet"}>
          {verdictOf(fate)}
        </Badge>
        {fate.won && (
          <Badge icon="laurels" tone="lit">
            {t("bunker-phone-fate-won")}
          </Badge>
        )}
        {fate.line && <Badge icon={iconOf(fate.line)}>{t(`bunker-phone-fate-line-${fate.line}`)}</Badge>}
        {fate.chance !== null && (
          <Badge icon="rolling-dices">{t("bunker-phone-fate-chance", { chance: fate.chance })}</Badge>
        )}
      </p>
      <p>{fate.text}</p>
      {fate.causes.length > 0 && <Reasons reasons={fate.causes} />}
    </div>
  );
}
