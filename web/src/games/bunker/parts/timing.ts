/** Shares of a beat at which the screen gives an outcome away. A phone keeps it until then. */

/** A cause has been told, and its effect shows. */
export const EFFECT = 0.3;
/** The morning has been reckoned, and the sun shows how it came out. */
export const SUNRISE = 0.4;
/** Every vote has been counted. */
export const VERDICT = 0.8;
