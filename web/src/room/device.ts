import NoSleep from "nosleep.js";
import { useEffect } from "preact/hooks";

// Browsers allow neither a buzz nor a video before the first tap.
let wasTapped = false;
document.addEventListener(
  "click",
  () => {
    wasTapped = true;
  },
  true,
);

export function vibrate(): void {
  if (wasTapped) navigator.vibrate?.([70, 50, 70]);
}

let keeper: NoSleep | undefined;

/** Plain HTTP has no wake lock, so there a silent video plays. Any tap starts it again after a sleep. */
export function useAwake(): void {
  useEffect(() => {
    let isAwake = false;
    const lapse = () => {
      isAwake = false;
    };
    const stayAwake = () => {
      if (isAwake) return;
      isAwake = true;
      keeper ??= new NoSleep();
      keeper.enable().catch(lapse);
    };
    document.addEventListener("click", stayAwake, true);
    document.addEventListener("visibilitychange", lapse);
    return () => {
      document.removeEventListener("click", stayAwake, true);
      document.removeEventListener("visibilitychange", lapse);
      keeper?.disable();
    };
  }, []);
}

interface Prefixed {
  webkitFullscreenElement?: Element;
  webkitExitFullscreen?: () => void;
  webkitRequestFullscreen?: () => void;
}

export function toggleFullScreen(): void {
  const page: Document & Prefixed = document;
  const root: HTMLElement & Prefixed = document.documentElement;
  if (page.fullscreenElement ?? page.webkitFullscreenElement)
    (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  else (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
}
