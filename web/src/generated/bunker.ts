// Written by scripts/types from the server's types. Do not edit.

export interface BunkerTypes {
  game: BunkerView;
  me: BunkerMe;
  event:
    | SirensSounded
    | CircleBegan
    | Revealed
    | LastWord
    | PassedOver
    | MotionSettled
    | PowerUsed
    | FindingCameOut
    | BallotOpened
    | Tallied
    | Exiled
    | DoorSealed
    | NightFell
    | Acted
    | Upshot
    | CouncilDecided
    | Dawned
    | RefugeTold
    | FateTold;
  settings: Settings;
}
export interface BunkerView {
  id: "bunker";
  phase: "ballot" | "briefing" | "council" | "dawn" | "duties" | "night" | "reveal";
  deal: string;
  gentle: boolean;
  names: {
    [k: string]: string;
  };
  catastrophe: CatastropheFace;
  shelter: ShelterFace;
  counts: {
    [k: string]: Count;
  };
  point: number;
  least_chance: number;
  findings: FindingFace[];
  unanswered: string[];
  places: number;
  inside: string[];
  outside: string[];
  dead: string[];
  wounded: string[];
  admitted: string | null;
  dossiers: {
    [k: string]: {
      [k: string]: CardFace;
    };
  };
  profiles: {
    [k: string]: Profile;
  };
  gauges: {
    [k: string]: number;
  };
  level: number;
  night: number;
  ready: string[];
  selection: SelectionView | null;
  duties: {
    [k: string]: DutyView;
  };
  forecast: Odds | null;
  rearranged: string[];
  tonight: NightView | null;
  report: (Acted | Upshot)[];
  council: CouncilView | null;
  search: SearchProgress;
  ending: Ending | null;
  news: string[];
  chronicle: Chapter[];
  awaited: string[];
  beats: Beat[];
}
export interface CatastropheFace {
  id: string;
  name: string;
  story: string;
  duty: "defence" | "future" | "medicine" | "provisions" | "repair";
}
export interface ShelterFace {
  id: string;
  name: string;
  story: string;
  rules: string[];
}
/**
 * A tag that matters now.
 */
export interface Count {
  name: string;
  worth: number;
  source: string;
}
export interface FindingFace {
  id: string;
  icon: string;
  title: string;
  story: string;
  effects: string[];
}
export interface CardFace {
  id: string;
  text: string;
  aptitudes: {
    [k: string]: number;
  };
  tags: {
    [k: string]: string;
  };
}
/**
 * What a dossier adds up to.
 */
export interface Profile {
  fitness: {
    [k: string]: number;
  };
  worth: number;
  counted: string[];
  knacks: {
    [k: string]: number;
  };
}
export interface SelectionView {
  circle: number;
  ballots: number[];
  ties: number;
  order: string[];
  turn: string | null;
  spotlight: Spotlight | null;
  speech: Clock | null;
  speech_seconds: number;
  proposal: ProposalView | null;
  ballot: BallotView | null;
  tally: Tallied | null;
  megaphones: string[];
  protected: string[];
  best: {
    [k: string]: string | null;
  };
}
export interface Spotlight {
  player: string;
  trait: "baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill";
}
/**
 * A clock as viewers see it: `ends_at` in server time while it runs, `left` while it stands.
 */
export interface Clock {
  ends_at?: number;
  left?: number;
}
export interface ProposalView {
  by: string;
  what: "circle" | "lot" | "vote";
  about: string;
  agreed: string[];
  unanswered: string[];
}
export interface BallotView {
  last: boolean;
  voice: boolean;
  voted: string[];
}
/**
 * In the order of staging: the votes one by one, the cancels, the shields, the count.
 */
export interface Tallied {
  kind: "tally";
  text: string;
  votes: CastVote[];
  cancels: Cancellation[];
  shields: string[];
  counts: {
    [k: string]: number;
  };
  leaders: string[];
  exiled: string | null;
  known: ("baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill")[];
}
export interface CastVote {
  voter: string | null;
  target: string;
  weight: number;
  void: ("cancelled" | "own_shield" | "shielded") | null;
}
export interface Cancellation {
  by: string;
  target: string;
}
export interface DutyView {
  about: string;
  holders: string[];
  odds: Odds;
  damage: number;
  patched: boolean;
}
export interface Odds {
  chance: number;
  base: number;
  reasons: Reason[];
}
export interface Reason {
  text: string;
  percent: number;
  trait: ("baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill") | null;
  tag: string | null;
}
export interface NightView {
  incident: IncidentFace;
  needed: number;
  misfit: number;
  loss: {
    [k: string]: number;
  };
  threatened: ("defence" | "future" | "medicine" | "provisions" | "repair") | null;
  task: TaskView | null;
  order: string[];
  turn: string | null;
  choices: {
    [k: string]: "defend" | "fix" | "gather";
  };
}
export interface IncidentFace {
  id: string;
  icon: string;
  kind: "attack" | "breakdown" | "find";
  title: string;
  story: string;
  calls_for: "defend" | "fix" | "gather";
  gauge: "morale" | "safety" | "supplies";
  room: "defence" | "future" | "medicine" | "provisions" | "repair";
  counts: {
    [k: string]: Count;
  };
}
export interface TaskView {
  choice: "defend" | "fix" | "gather";
  text: string;
  gain: {
    [k: string]: number;
  };
  loss: {
    [k: string]: number;
  };
  needed: number;
  volunteers: string[];
}
/**
 * How one move of the night turned out.
 */
export interface Acted {
  kind: "acted";
  text: string;
  story: string;
  player: string;
  choice: "defend" | "fix" | "gather";
  volunteer: boolean;
  success: boolean;
  harm: "death" | "none" | "wound";
  was_wounded: boolean;
  keepers: {
    [k: string]: string[];
  };
}
/**
 * One consequence of a night: what happened, then what it changed.
 */
export interface Upshot {
  kind: "upshot";
  text: string;
  topic: "duty" | "event" | "haul" | "help" | "neglect" | "quiet" | "refuge" | "sabotage" | "search" | "task";
  icon: string | null;
  night_kind: ("attack" | "breakdown" | "find") | null;
  good: boolean;
  changes: {
    [k: string]: number;
  };
  gauges: {
    [k: string]: number;
  };
  room: ("defence" | "future" | "medicine" | "provisions" | "repair") | null;
  players: string[];
  damage: {
    [k: string]: number;
  };
  hurt: string[];
  healed: string[];
  search_was: number | null;
}
export interface CouncilView {
  finding: FindingFace | null;
  helpers: string[];
  question: string;
  options: CouncilOption[];
  warning: string;
  questions_left: number;
  ruled_out: string[];
}
export interface CouncilOption {
  id: string;
  admit: boolean;
  text: string;
  about: string;
  cost: ("morale" | "safety" | "supplies") | null;
  gain: ("defence" | "future" | "medicine" | "morale" | "provisions" | "repair" | "safety" | "supplies") | null;
  gain_by: number;
  voters: string[];
  bargain: Bargain | null;
}
export interface Bargain {
  price: Swing | null;
  reward: Swing;
}
/**
 * A gauge's level, or a duty's chance by open cards, now and if an option is carried.
 */
export interface Swing {
  term: "defence" | "future" | "medicine" | "morale" | "provisions" | "repair" | "safety" | "supplies";
  before: number;
  after: number;
}
export interface SearchProgress {
  progress: number;
  refuge: string | null;
}
export interface Ending {
  held: boolean;
  grade: "barely" | "fell" | "held" | "ruin" | "triumph";
  text: string;
  odds: Odds;
  refuge: RefugeEnding | null;
  fates: {
    [k: string]: Fate;
  };
}
export interface RefugeEnding {
  text: string;
  lived: string[];
}
export interface Fate {
  lived: boolean;
  won: boolean;
  text: string;
  where: "night" | "outside" | "refuge" | "shelter";
  line: ("harm" | "help" | "seek") | null;
  chance: number | null;
  causes: Reason[];
}
export interface Chapter {
  title: string;
  entries: Entry[];
}
/**
 * A line of the chronicle.
 */
export interface Entry {
  text: string;
  players: string[];
  secret: boolean;
}
export interface Beat {
  id: number;
  starts_at: number;
  ends_at: number;
  event:
    | SirensSounded
    | CircleBegan
    | Revealed
    | LastWord
    | PassedOver
    | MotionSettled
    | PowerUsed
    | FindingCameOut
    | BallotOpened
    | Tallied
    | Exiled
    | DoorSealed
    | NightFell
    | Acted
    | Upshot
    | CouncilDecided
    | Dawned
    | RefugeTold
    | FateTold;
}
export interface SirensSounded {
  kind: "sirens";
  text: string;
  catastrophe: CatastropheFace;
}
export interface CircleBegan {
  kind: "circle";
  text: string;
  circle: number;
}
export interface Revealed {
  kind: "revealed";
  text: string;
  player: string;
  trait: "baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill";
  card: CardFace;
}
/**
 * A circle's last speaker argues, before a ballot or a finding takes the screen.
 */
export interface LastWord {
  kind: "last_word";
  text: string;
  player: string;
  trait: "baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill";
}
/**
 * The host moved on.
 */
export interface PassedOver {
  kind: "passed";
  text: string;
  players: string[];
}
export interface MotionSettled {
  kind: "motion";
  text: string;
  what: "circle" | "lot" | "vote";
  carried: boolean;
}
/**
 * A peek, a swap, or (with `power.scarlet`) a scarlet card.
 */
export interface PowerUsed {
  kind: "power";
  text: string;
  player: string;
  power: PowerFace;
  target: string | null;
  cards: ShownCard[];
  before: Situation;
  after: Situation;
}
export interface PowerFace {
  id: string;
  name: string;
  about: string;
  scarlet: boolean;
}
/**
 * A card that a power opened, or put in place of an open one.
 */
export interface ShownCard {
  player: string;
  trait: "baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill";
  card: CardFace;
  was: CardFace | null;
}
/**
 * All that a finding or a scarlet card can change, but for the dossiers.
 */
export interface Situation {
  catastrophe: CatastropheFace;
  shelter: ShelterFace;
  counts: {
    [k: string]: Count;
  };
  gauges: {
    [k: string]: number;
  };
  places: number;
  ballots: number[];
}
export interface FindingCameOut {
  kind: "finding";
  text: string;
  finding: FindingFace;
  before: Situation;
  after: Situation;
}
export interface BallotOpened {
  kind: "ballot";
  text: string;
  last: boolean;
}
export interface Exiled {
  kind: "exiled";
  text: string;
  player: string;
  dossier: {
    [k: string]: CardFace;
  };
  known: ("baggage" | "bio" | "build" | "health" | "orientation" | "phobia" | "profession" | "secret" | "skill")[];
  by_lot: boolean;
}
export interface DoorSealed {
  kind: "sealed";
  text: string;
  inside: string[];
}
export interface NightFell {
  kind: "night_fell";
  text: string;
  night: number;
  incident: IncidentFace;
}
export interface CouncilDecided {
  kind: "decided";
  text: string;
  council: CouncilView;
  chosen: string | null;
  outcome: string;
  agreed: boolean;
  admitted: string | null;
  changes: {
    [k: string]: number;
  };
  gauges: {
    [k: string]: number;
  };
  search_was: number;
}
export interface Dawned {
  kind: "dawned";
  text: string;
  held: boolean;
  grade: "barely" | "fell" | "held" | "ruin" | "triumph";
  odds: Odds;
}
/**
 * The second shelter's own morning.
 */
export interface RefugeTold {
  kind: "refuge";
  text: string;
}
export interface FateTold {
  kind: "fate";
  text: string;
  player: string;
  fate: Fate;
}
/**
 * For someone who only watches, everything is empty.
 */
export interface BunkerMe {
  id: string;
  dossier: {
    [k: string]: MyCard;
  };
  powers: PowerFace[];
  why_not: {
    [k: string]: string;
  };
  peeked: {
    [k: string]: {
      [k: string]: CardFace;
    };
  };
  insights: {
    [k: string]: Profile;
  };
  motions: {
    [k: string]: string;
  };
  ballot: MyBallot | null;
  duties: {
    [k: string]: Odds;
  };
  teams: {
    [k: string]: Odds;
  };
  strain: number;
  choices: {
    [k: string]: MyChoice;
  };
  camp: CampView | null;
}
export interface MyCard {
  id: string;
  text: string;
  aptitudes: {
    [k: string]: number;
  };
  tags: {
    [k: string]: string;
  };
  open: boolean;
}
export interface MyBallot {
  vote: string | null;
  closes: boolean;
  shield: boolean;
  cancel: string | null;
}
/**
 * One of the night's three choices, for me. Risks are percents, and already allow for my chance.
 */
export interface MyChoice {
  about: string;
  odds: Odds;
  wound: number;
  death: number;
  risk: string;
  fits: boolean;
  volunteers: boolean;
}
/**
 * The exiles' own board. Its dicts are keyed by the values in the offers.
 */
export interface CampView {
  exiles: {
    [k: string]: Comrade;
  };
  lines: {
    [k: string]: Labelled;
  };
  prospects: {
    [k: string]: number;
  };
  plans: {
    [k: string]: Labelled;
  };
  plan: ("search" | "work") | null;
  jobs: {
    [k: string]: Errand;
  };
  scouting: {
    [k: string]: Errand;
  };
  stock: number;
  comfort: number;
  survival: Odds;
  warning: string | null;
  log: Entry[];
}
/**
 * What the exiles know of one another.
 */
export interface Comrade {
  line: ("harm" | "help" | "seek") | null;
  job: Labelled | null;
  plan: ("search" | "work") | null;
  voice: string | null;
  wounded: boolean;
  gear: {
    [k: string]: number;
  };
  outcome: JobOutcome | null;
}
export interface Labelled {
  id: string;
  name: string;
  about: string;
}
export interface JobOutcome {
  job: string;
  success: boolean;
  text: string;
}
/**
 * A job for the night, or a place to scout.
 */
export interface Errand {
  id: string;
  name: string;
  about: string;
  odds: Odds;
  wound: number;
  search: number;
}
/**
 * None leaves it to the size of the table.
 */
export interface Settings {
  places: number | null;
  pace: ("full" | "short") | null;
  speech_seconds: number | null;
  gentle: boolean;
  packs: string[];
}
