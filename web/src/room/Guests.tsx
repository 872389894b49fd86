import { useState } from "preact/hooks";
import { hasWords, t } from "../base/words";
import type { Player as Seat } from "../generated/room";
import { IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Toggle } from "../ui/Fields";
import { Confirm, Sheet } from "../ui/Sheet";
import { choices, useRoom } from "./context";
import { MoveButton } from "./MoveButton";
import { Player } from "./Player";
import "./guests.css";

export function Guests() {
  const { room, isHost, myId } = useRoom();
  const [opened, setOpened] = useState<string>();
  const managed = room.players.find(({ id }) => id === opened);
  return (
    <div class="stack">
      <ul class="guest-list">
        {room.players.map((seat) => (
          <li key={seat.id} class={classes(seat.sitting_out && "muted")}>
            <Player id={seat.id}>{remarksOn(seat, room.host)}</Player>
            {isHost && seat.id !== myId && (
              <IconButton
                icon="cog"
                label={t("manage", { name: seat.name })}
                onClick={() => setOpened(seat.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {isHost && <AddBot />}
      {managed && isHost && <Manage seat={managed} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function remarksOn(seat: Seat, host: string | null): string {
  const remarks = [
    seat.id === host && t("host"),
    seat.bot && t("bot"),
    seat.sitting_out && t("sitting-out"),
    !seat.online && t("offline"),
  ];
  return remarks.filter(Boolean).join(" · ");
}

export function AddBot() {
  return (
    <MoveButton icon="robot-antennas" offer={useRoom().offer("add_bot")}>
      {t("add-bot")}
    </MoveButton>
  );
}

/** What leaving means, and what it does to the game that is on, if the game has words for that. */
export function useLeaving(why: string): string {
  const { room, game } = useRoom();
  const key = `${game?.id}-if-someone-leaves`;
  return !room.finished && hasWords(key) ? `${why} ${t(key)}` : why;
}

function Manage({ seat: { id, name, bot }, onClose }: { seat: Seat; onClose: () => void }) {
  const { room, game, offer } = useRoom();
  const isHarmless = bot && (!game || room.finished);
  const handOver = { title: t("hand-over-ask"), text: t("hand-over-why", { name }), yes: t("hand-over-yes") };
  const remove = {
    title: t("remove-ask"),
    text: useLeaving(t("remove-why", { name })),
    yes: t("remove-yes"),
  };
  return (
    <Sheet title={name} onClose={onClose}>
      {choices(offer("hand_over"), "player").includes(id) && (
        <MoveButton
          icon="crown"
          offer={offer("hand_over")}
          picks={{ player: id }}
          confirm={handOver}
          onDone={onClose}
        >
          {t("hand-over")}
        </MoveButton>
      )}
      <MoveButton
        icon="exit-door"
        offer={offer("remove")}
        picks={{ player: id }}
        confirm={isHarmless ? undefined : remove}
        onDone={onClose}
      >
        {t("remove")}
      </MoveButton>
    </Sheet>
  );
}

export function SitOut() {
  const { room, game, myId, guest, offer, send } = useRoom();
  const [isAsking, setAsking] = useState(false);
  const why = useLeaving(t("sit-out-why"));
  const sitOut = offer("sit_out");
  if (!myId || !sitOut) return null;
  const change = (out: boolean) => (out && game && !room.finished ? setAsking(true) : send(sitOut, { out }));
  return (
    <>
      <Toggle
        label={t("sit-out")}
        hint={t("sit-out-hint")}
        value={guest(myId).sitting_out === true}
        onChange={change}
      />
      {isAsking && (
        <Confirm
          title={t("sit-out-ask")}
          text={why}
          yes={t("leave-yes")}
          onYes={() => send(sitOut, { out: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
