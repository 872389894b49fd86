/** Everything that a game's pages are built from. See docs/pages.md. */

export { asset, fetchText } from "./base/assets";
export { type Beat, serverNow } from "./base/time";
export { language, listOf, t } from "./base/words";
export type { GamePages, OwnCardsProps, SettingsProps } from "./games/pages";
export type { Offer } from "./generated/room";
export { choices, type Room, RoomContext, roomOf, useRoom } from "./room/context";
export { useArrivals, useNarration, usePrivate, useSound } from "./room/hooks";
export { Invite } from "./room/Invite";
export { MoveButton } from "./room/MoveButton";
export { PhoneFrame, type PhoneTab } from "./room/PhoneFrame";
export { Awaited, Name, Player, PlayerPicker, Token } from "./room/Player";
export { WayIn } from "./room/WayIn";
export { play, type SoundName } from "./sound";
export { Button } from "./ui/Button";
export { useBeat, useHeldBack, useStep } from "./ui/beats";
export { Clock, minutesAndSeconds, useSecondsLeft } from "./ui/Clock";
export { classes } from "./ui/classes";
export { Choice, Stepper, TextField, Toggle } from "./ui/Fields";
export { HowTo } from "./ui/HowTo";
export { Art, Icon } from "./ui/Icon";
export { Later } from "./ui/Later";
export { type Question, Sheet } from "./ui/Sheet";
export { Stage } from "./ui/Stage";
export { announce, toast } from "./ui/Toast";
export { useNowAt, useTurn } from "./ui/timers";
