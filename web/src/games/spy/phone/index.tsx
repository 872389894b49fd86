import type { SpyMe, SpyView } from "../../../generated/spy";
import { Clock, PhoneFrame, type PhoneTab, t, useBeat, useHeldBack } from "../../../kit";
import { BeatBackdrop, BeatScene } from "../beats";
import { areQuestionsOn } from "../parts";
import { Case } from "./Case";
import { Locations, Suspects } from "./lists";
import { Moves } from "./Moves";
import { Notebook } from "./Notebook";
import { usePrompt } from "./prompt";
import "./phone.css";

/** A phone plays each beat along with the screen, so it is never ahead of it, and needs no screen. */
export function Phone({ game, me }: { game: SpyView; me: SpyMe | null }) {
  const beat = useBeat(game.beats);
  const scores = useHeldBack(game.scores, game.beats, ({ kind }) => kind === "unmasked");
  const prompt = usePrompt(game, me);
  // A move that stops the clock never waits for a beat; "ready" and "next" do.
  const holdsMoves = beat && (game.result || beat.event.kind === "dealt");
  const tabs: PhoneTab[] = [
    {
      id: "case",
      label: t("spy-tab-case"),
      icon: "id-card",
      content: beat ? (
        <>
          <BeatBackdrop beat={beat} />
          <BeatScene game={game} beat={beat} />
        </>
      ) : (
        <Case game={game} card={me?.card ?? null} />
      ),
    },
    {
      id: "locations",
      label: t("spy-locations"),
      icon: "position-marker",
      content: <Locations game={game} />,
    },
    {
      id: "players",
      label: t("spy-tab-players"),
      icon: "spy",
      content: <Suspects game={game} scores={scores} />,
    },
    { id: "notebook", label: t("spy-tab-notebook"), icon: "notebook", content: <Notebook game={game} /> },
  ];
  return (
    <PhoneFrame
      prompt={beat ? t("spy-prompt-beat") : prompt}
      aside={areQuestionsOn(game) && <Clock clock={game.clock} class="spy-phone-clock" />}
      scene={`${game.deal} ${game.phase}`}
      tabs={tabs}
      action={me && !holdsMoves && <Moves game={game} me={me} />}
    />
  );
}
