import { Cell } from "../base/cell";

interface Place {
  address: string;
  /** Why the guest was sent here. */
  note?: string;
  /** The room was made a moment ago on this phone, and nobody else knows its code. */
  isNew?: boolean;
}

const here = (): Place => ({ address: location.pathname + location.hash });

export const place = new Cell(here());

window.addEventListener("popstate", () => place.set(here()));

export function go(to: Place): void {
  if (to.address !== here().address) history.pushState(null, "", to.address);
  place.set(to);
}
