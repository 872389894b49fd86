import type { ComponentChildren } from "preact";
import { Button, Icon, Player, t, usePrivate } from "../../../../kit";
import { DUTIES, iconOf, nameOf, Points, TRAITS, Worth } from "../../parts";
import { useHand } from "../context";
import { SuitButton } from "../dossier/Cards";
import { CardLine } from "../dossier/File";
import { Files } from "../dossier/Files";
import { knownCards } from "../dossier/known";
import { People, Section } from "../pieces";
import { Vital } from "../survival/Duties";
import "./table.css";

const VIEWS = { players: ByPlayer, traits: ByTrait, duties: ByDuty };

export function Table() {
  const [view, setView] = usePrivate<keyof typeof VIEWS>("bunker-table", "players");
  const View = VIEWS[view];
  return (
    <div class="stack">
      <div class="row bp-switch">
        {(Object.keys(VIEWS) as (typeof view)[]).map((id) => (
          <Button key={id} aria-pressed={id === view} onClick={() => setView(id)}>
            {t(`bunker-phone-by-${id}`)}
          </Button>
        ))}
      </div>
      <View />
    </div>
  );
}

function Groups({ list }: { list: (players: string[], isInside: boolean) => ComponentChildren }) {
  const { game } = useHand();
  return (
    <>
      {(["inside", "outside", "dead"] as const).map(
        (group) =>
          game[group].length > 0 && (
            <Section
              key={group}
              title={t(`bunker-phone-group-${group}`, { count: game[group].length, places: game.places })}
            >
              {list(game[group], group === "inside")}
            </Section>
          ),
      )}
    </>
  );
}

function ByPlayer() {
  return (
    <>
      <p class="bp-hint">{t("bunker-phone-table-hint")}</p>
      <Groups list={(players, isInside) => <Files players={players} isBrief={!isInside} />} />
    </>
  );
}

function ByTrait() {
  const hand = useHand();
  const [trait, setTrait] = usePrivate<string>("bunker-trait", "profession");
  const cardOf = (id: string) => knownCards(hand, id).find((each) => each.trait === trait);
  const slip = (id: string) => {
    const known = cardOf(id);
    return (
      known && (
        <div key={id} class="bp-paper bp-slip">
          <Player id={id} />
          <CardLine {...known} />
          <Worth game={hand.game} card={known.card} />
        </div>
      )
    );
  };
  const list = (players: string[]) => {
    const silent = players.filter((id) => !cardOf(id));
    return (
      <>
        {players.map(slip)}
        {silent.length > 0 && (
          <div class="bp-plate">
            {t("bunker-phone-face-down")}
            <People ids={silent} />
          </div>
        )}
      </>
    );
  };
  return (
    <>
      <div class="bp-grid bp-grid-3">
        {TRAITS.map((each) => (
          <SuitButton key={each} trait={each} isPicked={each === trait} onPick={() => setTrait(each)} />
        ))}
      </div>
      <Groups list={list} />
    </>
  );
}

function ByDuty() {
  const { game } = useHand();
  return (
    <>
      <p class="bp-hint">{t("bunker-phone-fitness-hint")}</p>
      {DUTIES.map((duty) => {
        const fit = (id: string) => game.profiles[id]?.fitness[duty] ?? 0;
        const ranked = game.inside.filter(fit).sort((a, b) => fit(b) - fit(a));
        return (
          <section key={duty} class="bp-plate">
            <h2 class="caption">
              <Icon name={iconOf(duty)} /> {nameOf(duty)}
            </h2>
            {duty === game.catastrophe.duty && <Vital />}
            {!ranked.some((id) => fit(id) > 0) && <p class="bp-hint">{t("bunker-phone-nobody-fit")}</p>}
            {ranked.map((id) => (
              <p key={id} class="bp-between">
                <Player id={id} />
                <Points amount={fit(id)} />
              </p>
            ))}
          </section>
        );
      })}
    </>
  );
}
