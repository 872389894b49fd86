// One room under load: the same moves on any server, and the time until its last viewer has each.
import { isDeepStrictEqual } from "node:util";
import { begin, NAMES, NOBODY, PLAYERS, reveal, TRAITS, vote } from "../selection.js";

export const VIEWERS = PLAYERS + 1;
const MOVES = 56; // the fewest before the last ballot, in which the real game gives the exiles a voice
const BLANK_DEAL = { dossiers: NAMES.map(() => Object.fromEntries(TRAITS.map((trait) => [trait, true]))) };

export class Table {
  movesLeft = MOVES;
  /** When each move that is not yet at every viewer was asked for. Only the first has been sent. */
  waiting = [];
  #unaware = 0;

  /** `onDelivered` gets each move's milliseconds. */
  static async open(openRoom, onDelivered) {
    const table = new Table();
    table.onDelivered = onDelivered;
    table.room = await openRoom(() => table.#heard());
    table.expected = begin(BLANK_DEAL, table.room.opener);
    return table;
  }

  /** Players take turns, so a move may have to wait for the one before it. That wait is counted too. */
  move() {
    this.movesLeft -= 1;
    if (this.waiting.push(performance.now()) === 1) this.#send();
  }

  async wrongViews() {
    const isRight = async (_, device) => {
      const shown = await this.room.shown(device);
      const holders = shown?.players.map((player) => opened(player.cards).length);
      const mine = NAMES.map((_, seat) => (seat === device ? TRAITS.length : 0));
      return shown && isDeepStrictEqual([outline(shown), holders], [outline(this.expected), mine]);
    };
    return (await Promise.all(Array.from({ length: VIEWERS }, isRight))).filter((right) => !right).length;
  }

  #send() {
    const game = this.expected;
    const ballots = this.room.ballots?.();
    this.#unaware = VIEWERS;
    if (game.turn === NOBODY) {
      const inside = [...NAMES.keys()].filter((seat) => game.players[seat].inside);
      const voter = inside.find((seat) => !game.players[seat].voted);
      const target = voter === inside.at(-1) ? inside[0] : inside.at(-1);
      this.room.vote(voter, target);
      vote(game, voter, target, Boolean, ballots);
    } else {
      const trait = TRAITS[game.circle - 1];
      this.room.reveal(game.turn, trait);
      reveal(game, game.turn, trait, Boolean, ballots);
    }
  }

  #heard() {
    if (!this.waiting.length || --this.#unaware) return;
    this.onDelivered(performance.now() - this.waiting.shift());
    if (this.waiting.length) this.#send();
  }
}

const opened = (cards) => TRAITS.filter((trait) => cards?.[trait]);

function outline({ circle, turn, players }) {
  return [circle, turn, players.map(({ inside, voted, open }) => [inside, voted, opened(open)])];
}
