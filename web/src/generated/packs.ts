// Written by scripts/types from the server's types. Do not edit.

export interface PacksTypes {
  reading: Reading;
}
/**
 * What was understood, with a remark on each thing that was left out or could be read another way.
 */
export interface Reading {
  cards: OwnCard[];
  remarks: string[];
  title: string;
}
/**
 * One line of a host's list. Its game says what the deck and the notes mean.
 */
export interface OwnCard {
  deck: string;
  text: string;
  notes: string[];
}
