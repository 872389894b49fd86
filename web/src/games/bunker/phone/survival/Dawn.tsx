import type { Ending, Fate } from "../../../../generated/bunker";
import { Icon, Name, Token, t } from "../../../../kit";
import {
  floorOf,
  iconOf,
  isForegone,
  refugeArt,
  restOfFate,
  type Share,
  Weight,
  winnersOf,
} from "../../parts";
import { useHand } from "../context";
import { Badge, Bill, Fold, People, Poster, Reasons, Section, Tags } from "../pieces";

/** My own fate comes first: the screen has the shelter's. */
export function Dawn() {
  const { game, me } = useHand();
  if (!game.ending) return null;
  const { odds, refuge, fates } = game.ending;
  const mine = me && fates[me.id];
  const winners = winnersOf(fates);
  return (
    <>
      {mine && <FatePoster player={me.id} fate={mine} />}
      <Section title={t("bunker-winners", { count: winners.length })}>
        <People ids={winners} />
      </Section>
      <Morning {...game.ending} />
      {isForegone(odds) ? (
        <p class="bp-hint">{t("bunker-nobody-left")}</p>
      ) : (
        <Fold title={t("bunker-phone-dawn-why", { chance: odds.chance })}>
          <p class="bp-hint">{t("bunker-phone-dawn-why-hint")}</p>
          <Bill odds={odds} />
        </Fold>
      )}
      {refuge && <Refuge text={refuge.text} />}
      <Section title={t("bunker-phone-fates")}>
        {Object.entries(fates).map(
          ([id, fate]) => fate !== mine && <FatePoster key={id} player={id} fate={fate} />,
        )}
      </Section>
    </>
  );
}

export const morningArt = (held: boolean): string => (held ? "dawn-held" : "dawn-fallen");

/** The screen is still adding the chance up, so the phone keeps it to itself. */
export function Sunrise() {
  return <Poster tone="steel" figure={<Icon name="sunrise" />} title={t("bunker-phone-dawn-counting")} />;
}

export function Morning({ held, grade, text }: Pick<Ending, "held" | "grade" | "text">) {
  return (
    <Poster
      art={morningArt(held)}
      tone={held ? "amber" : "rust"}
      kicker={t("bunker-phase-dawn")}
      title={t(`bunker-grade-${grade}`)}
    >
      <p>{text}</p>
    </Poster>
  );
}

export function Refuge({ text }: { text: string }) {
  return (
    <Poster art={refugeArt(useHand().game)} tone="steel" title={t("bunker-refuge")}>
      <p>{text}</p>
    </Poster>
  );
}

export function verdictOf({ lived, where, chance }: Fate): string {
  // Inside, only the wounded have a roll of their own.
  if (!lived && where === "shelter" && chance !== null) return t("bunker-phone-fate-died-wounded");
  return t(`bunker-phone-fate-${lived ? "lived" : "died"}-${where}`);
}

function signsOf(shares: readonly Share[]): string {
  if (shares.every(({ percent }) => percent >= 0)) return "plus";
  return shares.every(({ percent }) => percent <= 0) ? "minus" : "both";
}

/** Without a `fate`, it has yet to be told. */
export function FatePoster({ player, fate }: { player: string; fate?: Fate }) {
  const { game } = useHand();
  const figure = (
    <>
      <Token id={player} />
      {fate && <Icon name={fate.lived ? "laurels-trophy" : iconOf("death")} />}
    </>
  );
  if (!fate) return <Poster tone="steel" figure={figure} title={<Name id={player} />} />;
  const { lived, won, where, line, chance, text, causes } = fate;
  const rest = restOfFate(fate, game);
  const floor = floorOf(fate, game);
  const signs = where === "night" ? "fatal" : signsOf([...causes, rest]);
  return (
    <Poster
      tone={lived ? "amber" : "scarlet"}
      figure={figure}
      kicker={<Name id={player} />}
      title={verdictOf(fate)}
    >
      <p>{text}</p>
      <Tags>
        {won && (
          <Badge icon="laurels" lit>
            {t(lived ? "bunker-phone-fate-won" : "bunker-phone-fate-avenged")}
          </Badge>
        )}
        {line && <Badge icon={iconOf(line)}>{t(`bunker-line-${line}`)}</Badge>}
        {chance !== null && (
          <Badge icon="rolling-dices">{t("bunker-phone-fate-chance", { chance, where })}</Badge>
        )}
      </Tags>
      {causes.length > 0 && (
        <>
          <p class="bp-hint">{t("bunker-phone-fate-causes", { signs })}</p>
          <Reasons
            reasons={causes}
            rest={rest}
            weight={(percent) => <Weight fate={fate} percent={percent} />}
            below={floor && <li class="muted">{floor}</li>}
          />
        </>
      )}
      {where === "refuge" && causes.some(({ tag }) => tag) && (
        <p class="bp-hint">{t("bunker-phone-fate-qualities")}</p>
      )}
    </Poster>
  );
}
