import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../base/words";
import { useBeat } from "../ui/beats";
import { classes } from "../ui/classes";
import { type TabLabel, Tabs } from "../ui/Tabs";
import { useSettled } from "../ui/timers";
import { Chat, useUnread } from "./Chat";
import { useRoom } from "./context";
import { Dock } from "./Dock";
import { vibrate } from "./device";
import { MoreBelow } from "./MoreBelow";
import { TopBar } from "./TopBar";
import "./phone.css";

export interface PhoneTab extends TabLabel {
  content: ComponentChildren;
}

interface Props {
  /** One sentence: what to do now, or who is awaited. It is read aloud, so it holds no secret. */
  prompt: string;
  /** Something small for the top bar, such as a clock. */
  aside?: ComponentChildren;
  /** Up to four. The frame adds the chat. */
  tabs: readonly PhoneTab[];
  /** Whenever this changes, the frame goes back to the first tab. */
  scene?: string;
  /** The move under the thumb, in sight on every tab. */
  action?: ComponentChildren;
}

/** Such a prompt is set narrow, since a third line would move everything under it. */
const LONG_PROMPT = /.{50}|\S{16}/;

export function PhoneFrame({ prompt, aside, tabs, scene, action }: Props) {
  const { room, game, offers } = useRoom();
  const [opened, setOpened] = useState({ id: "", scene });
  const isChatting = opened.id === "chat";
  const chat = {
    id: "chat",
    label: t("chat"),
    icon: "chat-bubble",
    badge: useUnread(isChatting),
    content: <Chat />,
  };
  // Nobody is pulled out of a message that they are typing.
  const current =
    (isChatting ? chat : tabs.find(({ id }) => id === opened.id && scene === opened.scene)) ??
    tabs[0] ??
    chat;

  // A new scene starts at the top.
  const page = isChatting ? "chat" : `${current.id} ${scene}`;

  const isQuiet = !useBeat(game?.beats ?? []);
  const due = offers.filter((offer) => offer.due).map((offer) => offer.command.at)[0];
  const calling = isQuiet ? due : undefined;
  useEffect(() => {
    if (calling) vibrate();
  }, [calling]);
  const sentence = room.paused ? t(room.host_absent ? "host-absent" : "paused-prompt") : prompt;
  const isSettled = useSettled(`${game?.phase} ${scene} ${due} ${room.paused}`);

  return (
    <div class={classes("phone", !isSettled && "unsettled")}>
      <header>
        <TopBar aside={aside} isQuiet={isQuiet} />
        <h1
          class={classes(
            "prompt",
            (calling || room.paused) && "prompt-due",
            LONG_PROMPT.test(sentence) && "prompt-long",
          )}
          aria-live="polite"
        >
          {sentence}
        </h1>
      </header>
      <main class="phone-main">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls the tab by it */}
        <div key={page} class="phone-tab" role="tabpanel" aria-label={current.label} tabIndex={0}>
          {current.content}
          <MoreBelow />
        </div>
        <Dock action={action} isQuiet={isQuiet} />
      </main>
      <nav>
        <Tabs tabs={[...tabs, chat]} current={current.id} onPick={(id) => setOpened({ id, scene })} />
      </nav>
    </div>
  );
}
