import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../base/words";
import type { Message, Notice } from "../generated/room";
import { IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Choice } from "../ui/Fields";
import { Art } from "../ui/Icon";
import { useStored } from "../ui/stored";
import { choices, useRoom } from "./context";
import { usePrivate } from "./hooks";
import { Name, Token } from "./Player";
import "./chat.css";

const EVERYONE = "all";
const MESSAGE_LENGTH = 500;

export const inOrder = (chat: Message[], notices: Notice[]): (Message | Notice)[] =>
  [...chat, ...notices].sort((a, b) => a.at - b.at);

export function useUnread(isReading: boolean): number {
  const { room, chat, myId } = useRoom();
  const [readTo, setReadTo] = useStored(`read:${myId}`, room.code, 0);
  const latest = chat[chat.length - 1]?.at ?? 0;
  useEffect(() => {
    if (isReading) setReadTo(latest);
  }, [isReading, latest]);
  return isReading ? 0 : chat.filter((message) => message.at > readTo && message.from !== myId).length;
}

export function Chat() {
  const { room, chat, offer } = useRoom();
  const lines = inOrder(chat, room.notices);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines[lines.length - 1]?.at]);
  return (
    <div class="chat cover">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls the log by it */}
      <div class="chat-log" role="log" aria-label={t("chat")} tabIndex={0} ref={log}>
        {!lines.length && (
          <p class="chat-empty">
            <Art name="reactions/doubt" />
            {t("chat-empty")}
          </p>
        )}
        {lines.map((line) => (
          <Line key={`${"channel" in line && line.channel}${line.id}`} line={line} />
        ))}
      </div>
      {offer("say") && <Composer />}
    </div>
  );
}

function Line({ line }: { line: Message | Notice }) {
  const { myId } = useRoom();
  if (!("from" in line)) return <p class="chat-notice">{line.text}</p>;
  const isPrivate = line.channel !== EVERYONE;
  return (
    <div class={classes("chat-line", line.from === myId && "chat-mine", isPrivate && "chat-private")}>
      <Token id={line.from} />
      <p class="chat-bubble">
        <small>
          <Name id={line.from} />
          {isPrivate && ` · ${t(`channel-${line.channel}`)}`}
        </small>
        {line.text}
      </p>
    </div>
  );
}

function Composer() {
  const { offer, send } = useRoom();
  const say = offer("say");
  const channels = choices(say, "channel");
  const [draft, setDraft] = usePrivate("unsent", { channel: EVERYONE, text: "" });
  const [picked, setPicked] = useState("");
  // Until one is picked, the narrowest channel: a slip then tells the table nothing.
  const channel = channels.includes(picked) ? picked : (channels[channels.length - 1] ?? EVERYONE);
  // Words meant for a channel that is closed for now must not slip into another.
  const text = channels.includes(draft.channel) ? draft.text : "";
  const setText = (next: string) => setDraft({ channel, text: next });
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!say || !text.trim()) return;
    setText("");
    if (!(await send(say, { channel, text }))) setText(text);
  };
  return (
    <form class="composer" onSubmit={submit}>
      {channels.length > 1 && (
        <Choice
          label={t("chat-to")}
          options={channels}
          value={channel}
          show={(id) => t(`channel-${id}`)}
          onChange={setPicked}
        />
      )}
      <input
        class="input"
        aria-label={t("chat-message")}
        placeholder={t(`chat-message-${channel}`)}
        autoComplete="off"
        enterKeyHint="send"
        maxLength={MESSAGE_LENGTH}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton type="submit" kind="primary" icon="paper-plane" label={t("chat-send")} />
    </form>
  );
}
