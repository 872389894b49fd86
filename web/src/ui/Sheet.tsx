import type { ComponentChildren } from "preact";
import { createPortal } from "preact/compat";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { useSettled } from "./timers";
import { t } from "./words";
import "./sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  /** Stays in sight under the scrolling body. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

const CONTROLS = "button:enabled, input:enabled, textarea, a[href], [tabindex='0']";

function keepFocusIn(sheet: HTMLElement, event: KeyboardEvent): void {
  const controls = Array.from(sheet.querySelectorAll<HTMLElement>(CONTROLS));
  if (event.shiftKey) controls.reverse();
  const isLeaving = event.target === controls[controls.length - 1] || event.target === sheet;
  if (!isLeaving) return;
  event.preventDefault();
  controls[0]?.focus();
}

/** A dialog: from the bottom of a phone, in the middle of a screen. It is open while it is rendered. */
export function Sheet({ title, onClose, footer, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const isSettled = useSettled(title);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    sheet.current?.focus();
    return () => opener?.focus();
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") onClose();
    if (event.key === "Tab" && sheet.current) keepFocusIn(sheet.current, event);
  };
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
        onKeyDown={onKeyDown}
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
