import type { VNode } from "preact";
import type { OwnCard } from "../generated/packs";

export interface SettingsProps<Settings> {
  settings: Settings;
  change: (part: Partial<Settings>) => void;
  /** What the server offers for a setting at this table, in order. */
  choices: <Name extends keyof Settings & string>(name: Name) => Settings[Name][];
}

export interface OwnCardsProps {
  cards: OwnCard[];
  onChange: (cards: OwnCard[]) => void;
}

/** What a game gives the pages. `Types` is its entry in web/src/generated. */
export interface GamePages<Types extends Record<"game" | "me" | "settings", unknown>> {
  Screen(props: { game: Types["game"] }): VNode | null;
  /** `me` is null for a spectator. */
  Phone(props: { game: Types["game"]; me: Types["me"] | null }): VNode | null;
  /** What a phone that saw the game end may still read of it in the lobby. */
  Afterword?(props: { game: Types["game"] }): VNode | null;
  /** The host's form in the lobby, but for the packs. */
  Settings(props: SettingsProps<Types["settings"]>): VNode | null;
  /** The preview of a host's own pack, if it is more than a list of texts and their notes. */
  OwnCards?(props: OwnCardsProps): VNode | null;
}
