// Written by scripts/types from the server's types. Do not edit.

export interface RoomTypes {
  view: View;
}
export interface View {
  room: RoomView;
  game: unknown;
  me: Me | null;
  offers: Offer[];
  chat: Message[];
}
export interface RoomView {
  code: string;
  host: string | null;
  host_absent: boolean;
  players: Player[];
  departed: Guest[];
  claims: ClaimView[];
  locked: boolean;
  code_hidden: boolean;
  sound: Sound;
  notices: Notice[];
  reactions: Reaction[];
  game_number: number;
  paused: boolean;
  finished: boolean;
  picked: string | null;
  shelf: Box[];
  board: Board | null;
}
export interface Player {
  id: string;
  name: string;
  look: number;
  online: boolean;
  bot: boolean;
  sitting_out: boolean;
}
export interface Guest {
  id: string;
  name: string;
  look: number;
}
export interface ClaimView {
  player: string;
  mark: string;
}
export interface Sound {
  volume: number;
  muted: boolean;
  narration: boolean;
}
export interface Notice {
  id: number;
  text: string;
  at: number;
}
export interface Reaction {
  id: number;
  player: string | null;
  emotion: "applause" | "boo" | "doubt" | "laugh" | "love" | "shock";
  at: number;
}
export interface Box {
  id: string;
  min_players: number;
  max_players: number;
  settings: unknown;
  choices: {
    [k: string]: (number | string | null)[];
  };
  packs: PackLabel[];
  minutes: number;
  obstacle: string | null;
  notes: string[];
}
export interface PackLabel {
  id: string;
  name: string;
  size: number;
  own: boolean;
  removable: boolean;
}
export interface Board {
  games: number;
  standings: Standing[];
  awards: Honour[];
}
export interface Standing {
  player: string;
  played: number;
  wins: {
    [k: string]: number;
  };
}
export interface Honour {
  id: string;
  title: string;
  about: string;
  count: number;
  players: string[];
}
/**
 * The private part of a view. A game subclasses it.
 */
export interface Me {
  id: string;
}
export interface Offer {
  command: {
    [k: string]: string;
  };
  choose: {
    [k: string]: (string | boolean | number)[];
  };
  due: boolean;
}
export interface Message {
  id: number;
  from: string;
  text: string;
  channel: string;
  at: number;
}
