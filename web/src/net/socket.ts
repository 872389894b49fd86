import { setClock } from "../base/time";
import { language } from "../base/words";
import { type Refusal, reloadFor } from "./api";
import { type Command, type Patch, patched, type View } from "./view";

type Frame =
  | ({ type: "view"; build?: string; patch?: Patch } & View)
  | { type: "ack"; id: string }
  | { type: "refused"; id: string | null; error: Refusal }
  | { type: "pong"; now: number };

interface Listener {
  onView: (view: View) => void;
  onClose: () => void;
}

const HEARTBEAT_MS = 5000;
const SILENCE_MS = 3000;

/** Nothing, where the browser has no WebSockets or forbids this one. */
export function dial(code: string): WebSocket | undefined {
  try {
    return new WebSocket(`${location.origin.replace("http", "ws")}/api/rooms/${code}/socket`);
  } catch {
    return undefined;
  }
}

/** One WebSocket. It closes itself when it goes silent, as one that slept through its own death does. */
export class Socket {
  view?: View;

  private readonly answers = new Map<string, (answer: Refusal | "ack" | "closed") => void>();
  private readonly heartbeat = setInterval(() => this.ping(), HEARTBEAT_MS);
  private watchdog?: number;
  private showing?: number;
  private pingedAt = 0;

  constructor(
    private readonly wire: WebSocket,
    token: string,
    private readonly listener: Listener,
  ) {
    this.wire.onopen = () => this.write({ type: "hello", token, lang: language.value });
    this.wire.onmessage = ({ data }) => this.read(JSON.parse(data));
    this.wire.onclose = () => this.close();
    this.expectAnswer();
  }

  send(id: string, command: Command): Promise<Refusal | "ack" | "closed"> {
    this.write({ type: "command", id, command });
    return new Promise((resolve) => this.answers.set(id, resolve));
  }

  close(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.watchdog);
    clearTimeout(this.showing);
    this.wire.onopen = this.wire.onmessage = this.wire.onclose = null;
    this.wire.close();
    for (const answer of this.answers.values()) answer("closed");
    this.listener.onClose();
  }

  private ping(): void {
    this.pingedAt = Date.now();
    if (this.view) this.write({ type: "ping" });
  }

  private write(frame: object): void {
    this.wire.send(JSON.stringify(frame));
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.watchdog ??= setTimeout(() => this.close(), SILENCE_MS);
  }

  /** Views that pile up while a slow television draws one are passed over, so it never falls behind. */
  private showLatest(): void {
    if (this.showing === undefined || !this.view) return;
    clearTimeout(this.showing);
    this.showing = undefined;
    this.listener.onView(this.view);
  }

  private read(frame: Frame): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    if (frame.type === "pong") {
      setClock(frame.now, this.pingedAt);
    } else if (frame.type === "view") {
      reloadFor(frame.build);
      this.view = this.view && frame.patch ? patched(this.view, frame.patch) : frame;
      this.showing ??= setTimeout(() => this.showLatest());
    } else if (frame.id !== null) {
      this.showLatest();
      this.answers.get(frame.id)?.(frame.type === "ack" ? "ack" : frame.error);
      this.answers.delete(frame.id);
    }
  }
}
