import { useLayoutEffect } from "preact/hooks";

/** Dress the whole page, sheets and toasts included, as a world and as a screen or a phone. */
export function useWorld(world: string, stage: "screen" | "phone"): void {
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { world, stage });
  }, [world, stage]);
}

const CRAMPED_PX = 440;

/** iOS lays its keyboard over the page, so frames and sheets follow what is left in sight. */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  const { style, classList } = document.documentElement;
  const follow = () => {
    if (viewport?.scale !== 1) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    style.setProperty("--visible-top", `${viewport.offsetTop}px`);
    const field = document.querySelector("input:focus, textarea:focus");
    classList.toggle("keyboard-up", field !== null && viewport.height < CRAMPED_PX);
    field?.scrollIntoView({ block: "nearest" });
  };
  viewport?.addEventListener("resize", follow);
  viewport?.addEventListener("scroll", follow);
}
