import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components which show it. */
export class Cell<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const watcher of Array.from(this.watchers)) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, redraw] = useState(cell.value);
  useLayoutEffect(() => {
    redraw(cell.value);
    return cell.watch(redraw);
  }, [cell]);
  return cell.value;
}
