import "./phone.css";
import { useRef, useState } from "preact/hooks";
import { Clock, PhoneFrame, type PhoneTab, RoomContext, t, useRoom } from "../../../kit";
import { HandContext, type Pick, type Sight, useHand } from "./context";
import { Dock } from "./Dock";
import { DossierSheet } from "./dossier/DossierSheet";
import { NewCards } from "./dossier/NewCards";
import { Moment } from "./Moment";
import { captionOf, promptOf } from "./prompt";
import { type Staged, useStaging } from "./staging";
import { Chronicle } from "./tabs/Chronicle";
import { MyDossier } from "./tabs/MyDossier";
import { Now } from "./tabs/Now";
import { Shelter } from "./tabs/Shelter";
import { Table } from "./tabs/Table";

export function Phone(live: Sight) {
  const { sight, room, staged } = useStaging(live);
  const [pick, setPick] = useState<Pick>();
  const [laidOut, layOut] = useState<string>();
  const [asked, ask] = useState<string>();
  const [opened, openDossier] = useState<string>();
  const hand = { ...(sight ?? live), pick, setPick, laidOut, layOut, asked, ask, openDossier };
  return (
    <RoomContext.Provider value={room}>
      <HandContext.Provider value={hand}>
        <Frame staged={staged} isBlind={!sight} />
        {opened && <DossierSheet player={opened} onClose={() => openDossier(undefined)} />}
        {sight?.me && <NewCards dossier={sight.me.dossier} />}
      </HandContext.Provider>
    </RoomContext.Provider>
  );
}

/** A page opened in the middle of a moment is blind: all that it knows would spoil the ending. */
function Frame({ staged, isBlind }: { staged: Staged | undefined; isBlind: boolean }) {
  const { game, me } = useHand();
  const room = useRoom();
  const content = staged ? <Moment {...staged} /> : <Now />;
  const now = { id: "now", label: t("bunker-phone-tab-now"), icon: "radar-sweep", content };
  // Each new move that falls due brings the first tab back. Making it does not.
  const lastDue = useRef("");
  const due = room.offers.find((offer) => offer.due)?.command;
  if (due && due.type !== "ready") lastDue.current = `${due.type} ${due.at}`;
  return (
    <PhoneFrame
      prompt={staged ? captionOf(staged.beat.event, me) : promptOf({ game, me }, room)}
      aside={(!staged || staged.beat.event.kind === "last_word") && <Aside lastWord={staged?.beat} />}
      scene={staged ? "moment" : `${game.phase} ${game.night} ${lastDue.current}`}
      tabs={isBlind ? [now] : [now, ...otherTabs({ game, me })]}
      action={(!staged || staged.isSpeech) && <Dock />}
    />
  );
}

const TAB_ICONS = {
  dossier: "poker-hand",
  table: "three-friends",
  chronicle: "open-book",
  shelter: "bunker",
};

function otherTabs({ game, me }: Sight): PhoneTab[] {
  const tab = (id: keyof typeof TAB_ICONS, content: PhoneTab["content"]) => ({
    id,
    label: t(`bunker-phone-tab-${id}`),
    icon: TAB_ICONS[id],
    content,
  });
  return [
    ...(me?.dossier.profession ? [tab("dossier", <MyDossier me={me} />)] : []),
    tab("table", <Table />),
    game.ending ? tab("chronicle", <Chronicle game={game} />) : tab("shelter", <Shelter />),
  ];
}

function Aside({ lastWord }: { lastWord?: { ends_at: number } }) {
  const { phase, selection, night } = useHand().game;
  const speech = lastWord ?? selection?.speech;
  if (speech) return <Clock clock={speech} urgentFrom={5} class="bp-clock" />;
  return (
    <span class="caption bp-phase">
      {t(`bunker-phase-${phase}`, { circle: selection?.circle ?? 0, night })}
    </span>
  );
}
