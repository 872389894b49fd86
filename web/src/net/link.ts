import { Cell } from "../base/cell";
import {
  call,
  pause,
  type Refusal,
  type Reply,
  type Request,
  randomId,
  UNREACHABLE,
  type Unlike,
} from "./api";
import { dial, Socket } from "./socket";
import type { Command, View } from "./view";

const POLL_SECONDS = 20;
const RETRY_MS = 1000;
const SOCKET_RETRY_MS = 10_000;
const COMMAND_TRIES = 20;
const ENDINGS = ["bad_token", "no_such_room"];

/**
 * A device's line to its room. It starts on HTTP, which works everywhere, and moves to a WebSocket once one
 * has brought a view. When the socket fails it is back on HTTP at once, so nobody waits for a reconnection.
 */
export class Link {
  readonly view = new Cell<View | null>(null);
  /** Why the last request failed: no network, a claim not yet approved, or an ending. */
  readonly trouble = new Cell<Refusal | null>(null);
  private socket?: Socket;
  private socketFailedAt = 0;
  private polling?: { stop: AbortController };
  private lastSent?: { json: string; answer: Promise<Refusal | null> };

  constructor(
    readonly code: string,
    private readonly token: string,
  ) {}

  get hasEnded(): boolean {
    return ENDINGS.includes(this.trouble.value?.code ?? "");
  }

  /** Start afresh, trusting nothing that was open before. */
  open(): void {
    this.close();
    this.socketFailedAt = 0;
    void this.poll();
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
    this.stopPolling();
  }

  /** Commands go one at a time, in order. A double tap on one that is still on its way sends nothing more. */
  async send(command: Command): Promise<Refusal | null> {
    const json = JSON.stringify(command);
    if (this.lastSent?.json === json) return this.lastSent.answer;
    const answer = Promise.resolve(this.lastSent?.answer).then(() => this.deliver(randomId(8), command));
    this.lastSent = { json, answer };
    await answer;
    if (this.lastSent?.answer === answer) this.lastSent = undefined;
    return answer;
  }

  async react(emotion: string): Promise<Refusal | undefined> {
    return (await this.call("reactions", { body: { emotion } })).error;
  }

  /** One of this room's routes, with this seat's token. */
  call<T>(route: string, request: Request = {}): Promise<Reply<T>> {
    return call(`rooms/${this.code}/${route}`, { ...request, token: this.token });
  }

  /** Every try carries the same id, so the server makes the move once. */
  private async deliver(id: string, command: Command): Promise<Refusal | null> {
    const answer = this.socket?.view ? await this.socket.send(id, command) : "closed";
    if (answer !== "closed") return answer === "ack" ? null : answer;
    for (let tries = 1; ; tries++) {
      const { error } = await this.call("commands", { body: { id, command } });
      if (error?.code !== UNREACHABLE || tries === COMMAND_TRIES) return error ?? null;
      await pause(RETRY_MS);
    }
  }

  private async poll(): Promise<void> {
    const run = { stop: new AbortController() };
    this.polling = run;
    let etag: string | null = null;
    while (this.polling === run && !this.hasEnded) {
      run.stop = new AbortController();
      const unlike: Unlike | undefined = etag ? { etag, seconds: POLL_SECONDS } : undefined;
      const reply: Reply<View | null> = await this.call("view", { unlike, stop: run.stop });
      if (this.polling !== run) return;
      this.trouble.set(reply.error ?? null);
      if (reply.error) {
        etag = null;
        await pause(RETRY_MS);
      } else {
        etag = reply.etag;
        if (reply.body) this.view.set(reply.body);
        this.trySocket();
      }
    }
  }

  private stopPolling(): void {
    this.polling?.stop.abort();
    this.polling = undefined;
  }

  private trySocket(): void {
    if (this.socket || Date.now() - this.socketFailedAt < SOCKET_RETRY_MS) return;
    const wire = dial(this.code);
    if (!wire) return;
    const socket: Socket = new Socket(wire, this.token, {
      onView: (view) => {
        this.stopPolling();
        if (this.trouble.value) this.trouble.set(null);
        this.view.set(view);
      },
      onClose: () => {
        if (this.socket !== socket) return;
        this.socket = undefined;
        this.socketFailedAt = Date.now();
        if (!this.polling) void this.poll();
      },
    });
    this.socket = socket;
  }
}
