import type { ComponentChildren, RefObject } from "preact";
import { createPortal } from "preact/compat";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../base/words";
import { Button, IconButton } from "./Button";
import { useSettled } from "./timers";
import "./sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  /** Stays in sight under the scrolling body. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

const CONTROLS = "button:enabled, input:enabled, textarea, summary, a[href], [tabindex='0']";

function keepFocusIn(sheet: HTMLElement, event: KeyboardEvent): void {
  const controls = Array.from(sheet.querySelectorAll<HTMLElement>(CONTROLS));
  if (event.shiftKey) controls.reverse();
  const focused = event.target as HTMLElement;
  if (controls.includes(focused) && focused !== controls[controls.length - 1]) return;
  event.preventDefault();
  controls[0]?.focus();
}

/** The keys belong to the topmost sheet, even when the control that had the focus is gone or disabled. */
function useKeys(sheet: RefObject<HTMLElement>, onClose: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const topmost = Array.from(document.querySelectorAll(".sheet")).pop();
      if (!sheet.current || sheet.current !== topmost) return;
      if (event.key === "Tab") keepFocusIn(sheet.current, event);
      if (event.key !== "Escape") return;
      event.stopImmediatePropagation();
      onClose();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [onClose]);
}

/** A dialog: from the bottom of a phone, in the middle of a screen. It is open while it is rendered. */
export function Sheet({ title, onClose, footer, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const isSettled = useSettled(title);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () => opener?.focus();
  }, []);
  useLayoutEffect(() => sheet.current?.focus(), [title]);
  useKeys(sheet, onClose);
  return createPortal(
    <div class="sheet-layer">
      <div class="sheet-backdrop" aria-hidden="true" onClick={() => isSettled && onClose()} />
      <div
        class={isSettled ? "sheet" : "sheet unsettled"}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={sheet}
      >
        <div class="sheet-head">
          <h2>{title}</h2>
          <IconButton icon="cancel" label={t("close")} onClick={onClose} />
        </div>
        {children && <div class="sheet-body stack">{children}</div>}
        {footer && <div class="sheet-foot row">{footer}</div>}
      </div>
    </div>,
    document.body,
  );
}

export interface Question {
  title: string;
  text?: ComponentChildren;
  /** The verb on the button that goes ahead. */
  yes: string;
}

export function Confirm({
  title,
  text,
  yes,
  onYes,
  onClose,
}: Question & { onYes: () => void; onClose: () => void }) {
  const agree = () => {
    onClose();
    onYes();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button kind="danger" onClick={agree}>
        {yes}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      {text && <div>{text}</div>}
    </Sheet>
  );
}
