import type { ComponentChildren } from "preact";
import { Button, Icon, Player, t, usePrivate } from "../../../kit";
import { DUTIES, iconOf, nameOf, Points, TRAITS, traitIn, Worth } from "../parts";
import { Section, Vital } from "./bits";
import { useHand } from "./context";
import { CardLine, knownCards, PlayerFile } from "./Summary";
import "./table.css";

const VIEWS = { players: ByPlayer, traits: ByTrait, duties: ByDuty };

export function Table() {
  const [view, setView] = usePrivate<keyof typeof VIEWS>("bunker-table", "players");
  const View = VIEWS[view];
  return (
    <div class="stack">
      <div class="row bunker-phone-switch">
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

function Groups({ each }: { each: (player: string) => ComponentChildren }) {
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
              {game[group].map(each)}
            </Section>
          ),
      )}
    </>
  );
}

function ByPlayer() {
  return (
    <>
      <p class="bunker-phone-hint">{t("bunker-phone-table-hint")}</p>
      <Groups each={(id) => <PlayerFile key={id} player={id} />} />
    </>
  );
}

function ByTrait() {
  const hand = useHand();
  const [trait, setTrait] = usePrivate<string>("bunker-trait", "profession");
  const line = (id: string) => {
    const known = knownCards(hand, id).find((each) => each.trait === trait);
    return (
      <div key={id} class="bunker-phone-file">
        <Player id={id} />
        {known ? (
          <CardLine {...known} />
        ) : (
          <span class="bunker-phone-hint">{t("bunker-phone-face-down")}</span>
        )}
        {known && <Worth game={hand.game} card={known.card} />}
      </div>
    );
  };
  return (
    <>
      <div class="bunker-phone-suits">
        {TRAITS.map((each) => (
          <Button
            key={each}
            class={`bunker-suit-${each}`}
            aria-pressed={each === trait}
            onClick={() => setTrait(each)}
          >
            {nameOf(traitIn(hand.game, each))}
          </Button>
        ))}
      </div>
      <Groups each={line} />
    </>
  );
}

function ByDuty() {
  const { game } = useHand();
  return (
    <>
      <p class="bunker-phone-hint">{t("bunker-phone-fitness-hint")}</p>
      {DUTIES.map((duty) => {
        const fit = (id: string) => game.profiles[id]?.fitness[duty] ?? 0;
        const ranked = game.inside.filter(fit).sort((a, b) => fit(b) - fit(a));
        return (
          <section key={duty} class="bunker-phone-file">
            <h2 class="caption">
              <Icon name={iconOf(duty)} /> {nameOf(duty)}
            </h2>
            {duty === game.catastrophe.duty && <Vital />}
            {!ranked.some((id) => fit(id) > 0) && (
              <p class="bunker-phone-hint">{t("bunker-phone-nobody-fit")}</p>
            )}
            {ranked.map((id) => (
              <p key={id} class="bunker-phone-between">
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
