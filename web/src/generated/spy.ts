// Written by scripts/types from the server's types. Do not edit.

export interface SpyTypes {
  game: SpyView;
  me: SpyMe;
  event:
    | Dealt
    | TalkBegan
    | Accused
    | Acquitted
    | Convicted
    | Withdrawn
    | MovedOn
    | TimeUp
    | SearchEnded
    | Guessed
    | Unmasked
    | MatchOver;
  settings: Settings;
}
export interface SpyView {
  id: "spy";
  phase: "deal" | "final" | "over" | "result" | "talk" | "vote";
  round: number;
  rounds: number;
  deal: string;
  players_needed: number;
  order: string[];
  spy_count: number;
  locations: Candidate[];
  questions: string[];
  clock: Clock;
  round_length: number;
  have_accused: string[];
  vote: VoteView | null;
  search: SearchView | null;
  result: ResultView | null;
  scores: {
    [k: string]: number;
  };
  winners: string[];
  awaited: string[];
  beats: Beat[];
}
export interface Candidate {
  id: string;
  name: string;
  icon: string;
}
/**
 * A clock as viewers see it: `ends_at` in server time while it runs, `left` while it stands.
 */
export interface Clock {
  ends_at?: number;
  left?: number;
}
export interface VoteView {
  accuser: string;
  suspect: string;
  in_favour: string[];
  against: string[];
  passed: string[];
  to_acquit: number;
}
export interface SearchView {
  turn: string;
  without_turn: string[];
}
export interface ResultView {
  spies: string[];
  location: string;
  winner: "civilians" | "spy";
  ending: "caught" | "escaped" | "framed" | "guessed" | "wrong_guess";
  roles: {
    [k: string]: string | null;
  };
  points: Points[];
  suspect: string | null;
  guesser: string | null;
  guess: string | null;
}
export interface Points {
  player: string;
  points: number;
  reason: ("caught" | "escaped" | "framed" | "guessed" | "wrong_guess") | "began_vote";
}
export interface Beat {
  id: number;
  starts_at: number;
  ends_at: number;
  event:
    | Dealt
    | TalkBegan
    | Accused
    | Acquitted
    | Convicted
    | Withdrawn
    | MovedOn
    | TimeUp
    | SearchEnded
    | Guessed
    | Unmasked
    | MatchOver;
}
export interface Dealt {
  kind: "dealt";
  round: number;
  again: boolean;
}
export interface TalkBegan {
  kind: "talk_began";
  first_asker: string;
}
export interface Accused {
  kind: "accused";
  accuser: string;
  suspect: string;
}
export interface Acquitted {
  kind: "acquitted";
  suspect: string;
  in_favour: string[];
  against: string[];
}
export interface Convicted {
  kind: "convicted";
  suspect: string;
  in_favour: string[];
}
export interface Withdrawn {
  kind: "withdrawn";
  accuser: string;
  suspect: string;
}
export interface MovedOn {
  kind: "moved_on";
  host: string;
  passed: string[];
}
export interface TimeUp {
  kind: "time_up";
}
export interface SearchEnded {
  kind: "search_ended";
  host: string;
  without_turn: number;
}
export interface Guessed {
  kind: "guessed";
  spy: string;
  location: string;
}
export interface Unmasked {
  kind: "unmasked";
  spies: string[];
  location: string;
  ending: "caught" | "escaped" | "framed" | "guessed" | "wrong_guess";
  winner: "civilians" | "spy";
}
export interface MatchOver {
  kind: "match_over";
  winners: string[];
}
export interface SpyMe {
  id: string;
  card: SpyCard | null;
  may_name: boolean;
  joins_next: boolean;
}
export interface SpyCard {
  spy: boolean;
  location: Place | null;
  role: string | null;
}
export interface Place {
  id: string;
  name: string;
}
export interface Settings {
  rounds: number;
  round_seconds: number | null;
  spies: 1 | 2;
  packs: string[];
}
