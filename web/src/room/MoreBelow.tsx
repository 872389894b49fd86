import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Ends a page that scrolls, and points down until that end is near: a page cut between two rows looks whole. */
export function MoreBelow() {
  const end = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);
  useLayoutEffect(() => {
    if (!end.current) return;
    const watcher = new IntersectionObserver(
      (changes) => setAway(!changes[changes.length - 1]?.isIntersecting),
      { root: end.current.parentElement, rootMargin: "24px" },
    );
    watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <>
      <div ref={end} />
      {isAway && <div class="more-below" />}
    </>
  );
}
