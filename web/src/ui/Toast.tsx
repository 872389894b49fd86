import { useEffect } from "preact/hooks";
import { Cell, useCell } from "../base/cell";
import "./toast.css";

const SHOWN_MS = 5000;

const toasted = new Cell<{ text: string } | null>(null);
const announced = new Cell("");

/** Say why something did not happen, or that it did. */
export const toast = (text: string): void => toasted.set({ text });

/** Say this to a screen reader alone. Never give it a secret. */
export const announce = (text: string): void => announced.set(text);

export function Toasts() {
  const current = useCell(toasted);
  useEffect(() => {
    const timer = setTimeout(() => toasted.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <>
      <div class="toasts" role="alert">
        {current && <p class="toast paper">{current.text}</p>}
      </div>
      <div class="unseen" aria-live="polite">
        {useCell(announced)}
      </div>
    </>
  );
}
