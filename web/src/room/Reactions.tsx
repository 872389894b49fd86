import { useState } from "preact/hooks";
import type { Reaction } from "../generated/room";
import { play } from "../sound";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toast";
import { colourOf } from "../ui/Token";
import { t } from "../ui/words";
import { useRoom } from "./context";
import { useArrivals } from "./hooks";
import { Token } from "./Player";
import "./reactions.css";

const ICONS: Record<Reaction["emotion"], string> = {
  laugh: "drama-masks",
  applause: "party-popper",
  love: "hearts",
  shock: "screaming",
  doubt: "suspicious",
  boo: "tomato",
};

const MOST_AFLOAT = 24;
const GOLDEN_RATIO = 0.618;

export function ReactionPad() {
  const { link } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const react = async (emotion: string) => {
    const refusal = await link.react(emotion);
    if (refusal) toast(refusal.message);
  };
  return (
    <>
      <IconButton
        icon={isOpen ? "cross-mark" : "party-popper"}
        label={t("reactions")}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div class="reaction-pad row">
          {Object.entries(ICONS).map(([emotion, icon]) => (
            <IconButton
              key={emotion}
              icon={icon}
              label={t(`reaction-${emotion}`)}
              onClick={() => react(emotion)}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** Reactions rise as they arrive. A phone shows only its own, since the others would cover its cards. */
export function RisingReactions({ onPhone }: { onPhone?: boolean }) {
  const { room, myId, guest } = useRoom();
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
    <div class="reactions" aria-hidden="true">
      {afloat.map(({ id, player, emotion }) => (
        <span
          key={id}
          class="reaction"
          style={{
            left: `${8 + ((id * GOLDEN_RATIO) % 1) * 74}%`,
            color: player ? colourOf(guest(player).look) : "",
          }}
          onAnimationEnd={() => sink(id)}
        >
          <Icon name={ICONS[emotion]} />
          {player && <Token id={player} />}
        </span>
      ))}
    </div>
  );
}
