import type { SpyMe, SpyView } from "../../../generated/spy";
import { Clock, PhoneFrame, type PhoneTab, t, useBeat, useHeldBack } from "../../../kit";
import { BeatScene } from "../beats";
import type { Kind } from "../beats/Scene";
import { Case } from "./Case";
import { Locations, Suspects } from "./lists";
import { Moves } from "./Moves";
import { Notebook } from "./Notebook";
import { usePrompt } from "./prompt";
import "./phone.css";

/** These beats tell an outcome, so the phone plays them along with the screen instead of showing it. */
const OUTCOMES: Kind[] = ["acquitted", "withdrawn", "search_ended", "unmasked", "match_over"];

const tellsOutcome = ({ kind }: { kind: Kind }) => OUTCOMES.includes(kind);

export function Phone({ game, me }: { game: SpyView; me: SpyMe | null }) {
  const beat = useBeat(game.beats);
  const outcome = useBeat(game.beats.filter(({ event }) => tellsOutcome(event)));
  const told = outcome && beat;
  const scores = useHeldBack(game.scores, game.beats, tellsOutcome);
  const prompt = usePrompt(game, me);
  const tabs: PhoneTab[] = [
    {
      id: "case",
      label: t("spy-tab-case"),
      icon: "id-card",
      content: told ? <BeatScene game={game} beat={told} /> : <Case game={game} card={me?.card ?? null} />,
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
      prompt={told ? t("spy-prompt-beat") : prompt}
      aside={!game.result && !game.search && <Clock clock={game.clock} class="spy-phone-clock" />}
      scene={`${game.deal} ${game.phase}`}
      tabs={tabs}
      action={me && !(told && game.result) && <Moves game={game} me={me} />}
    />
  );
}
