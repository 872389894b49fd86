import { useState } from "preact/hooks";
import { serverNow } from "../base/time";
import { t } from "../base/words";
import type { Reaction } from "../generated/room";
import { play } from "../sound";
import { IconButton } from "../ui/Button";
import { Art } from "../ui/Icon";
import { toast } from "../ui/Toast";
import { useNowAt } from "../ui/timers";
import { useRoom } from "./context";
import { useArrivals } from "./hooks";
import { Token } from "./Player";
import "./reactions.css";

const EMOTIONS: Reaction["emotion"][] = ["laugh", "applause", "love", "shock", "doubt", "boo"];

const PAD_LINGERS_MS = 8000;
const MOST_AFLOAT = 24;
const GOLDEN_RATIO = 0.618;

export function ReactionPad() {
  const { link } = useRoom();
  const [usedAt, setUsedAt] = useState(0);
  // The pad lies over the prompt, so it puts itself away.
  const isOpen = useNowAt([usedAt + PAD_LINGERS_MS]) < usedAt + PAD_LINGERS_MS;
  const react = async (emotion: string) => {
    setUsedAt(serverNow());
    const refusal = await link.react(emotion);
    if (refusal) toast(refusal.message);
  };
  return (
    <>
      <IconButton
        icon={isOpen ? "cancel" : "party-popper"}
        label={t("reactions")}
        aria-expanded={isOpen}
        onClick={() => setUsedAt(isOpen ? 0 : serverNow())}
      />
      {isOpen && (
        <div class="reaction-pad row floats">
          {EMOTIONS.map((emotion) => (
            <button key={emotion} type="button" onClick={() => react(emotion)}>
              <Art name={`reactions/${emotion}`} label={t(`reaction-${emotion}`)} />
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** Reactions rise as they arrive. A phone shows only its own, since the others would cover its cards. */
export function RisingReactions({ onPhone }: { onPhone?: boolean }) {
  const { room, myId } = useRoom();
  const [afloat, setAfloat] = useState<Reaction[]>([]);
  useArrivals(
    room.reactions,
    ({ id }) => id,
    (reaction) => {
      if (onPhone && reaction.player !== myId) return;
      play("reaction");
      setAfloat((earlier) => [...earlier, reaction].slice(-MOST_AFLOAT));
    },
  );
  const sink = (id: number) => setAfloat((all) => all.filter((reaction) => reaction.id !== id));
  return (
    <div class="reactions floats" aria-hidden="true">
      {afloat.map(({ id, player, emotion }) => (
        <span
          key={id}
          class="reaction"
          style={{
            left: `${8 + ((id * GOLDEN_RATIO) % 1) * 74}%`,
          }}
          onAnimationEnd={() => sink(id)}
        >
          <Art name={`reactions/${emotion}`} />
          {player && <Token id={player} />}
        </span>
      ))}
    </div>
  );
}
