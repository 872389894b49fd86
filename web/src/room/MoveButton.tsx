import { useState } from "preact/hooks";
import type { Offer } from "../generated/room";
import type { Command } from "../net/view";
import { Button, type ButtonProps } from "../ui/Button";
import { Confirm, type Question } from "../ui/Sheet";
import { useRoom } from "./context";

interface Props extends ButtonProps {
  /** Without an offer the button keeps its place, and is disabled. */
  offer: Offer | undefined;
  picks?: Command;
  /** For a decisive move. The question goes away if its ballot or turn passes. */
  confirm?: Question;
  onDone?: () => void;
}

export function MoveButton({ offer, picks, confirm, onDone, disabled, ...button }: Props) {
  const { send } = useRoom();
  const [asked, setAsked] = useState<string>();
  const move = JSON.stringify([offer?.command, picks]);
  if (asked && asked !== move) setAsked(undefined);
  const make = async () => {
    if (offer && (await send(offer, picks))) onDone?.();
  };
  return (
    <>
      <Button {...button} disabled={disabled || !offer} onClick={confirm ? () => setAsked(move) : make} />
      {confirm && asked === move && <Confirm {...confirm} onYes={make} onClose={() => setAsked(undefined)} />}
    </>
  );
}
