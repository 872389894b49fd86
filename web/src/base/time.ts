/** Server time, whatever this device's clock says. */
let offset = 0;
let doubt = Number.POSITIVE_INFINITY;

export const serverNow = (): number => Date.now() + offset;

/** The server read `now` between our asking and this call. A quicker exchange beats a slower one. */
export function setClock(now: number, askedAt: number): void {
  const halfTrip = (Date.now() - askedAt) / 2;
  const measured = now - (askedAt + halfTrip);
  const hasJumped = Math.abs(measured - offset) > halfTrip + doubt;
  if (halfTrip <= doubt || hasJumped) {
    offset = Math.round(measured);
    doubt = halfTrip;
  }
}

/** An event of a game, and the stretch of server time in which the screen plays it. */
export interface Beat<E = unknown> {
  id: number;
  starts_at: number;
  ends_at: number;
  event: E;
}
