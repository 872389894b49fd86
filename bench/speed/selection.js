// The bare course of Bunker's selection for eight: circles of reveals, and ballots that exile one each.
// The rivals run it as their game. The load generator runs it to know every move and what all must see.

export const PLAYERS = 8;
export const NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя"];
export const TRAITS = "profession bio build health skill phobia baggage orientation secret".split(" ");
export const NOBODY = -1;
const BALLOTS_AFTER = [2, 4, 6, 7]; // these circles

/** A game's first position, as plain data. `deal` holds real cards; `opener` is the first to reveal. */
export function begin({ dossiers, ...world }, opener = 0) {
  const seat = (name, at) => ({
    name,
    inside: true,
    voted: false,
    open: {},
    cards: dossiers[at],
    vote: NOBODY,
  });
  return { ...world, players: NAMES.map(seat), circle: 1, opener, turn: opener };
}

/** False if the move is not allowed. `copy` makes a public card of a private one. */
export function reveal(game, seat, trait, copy, ballots = BALLOTS_AFTER) {
  const player = game.players[seat];
  if (game.turn !== seat || !TRAITS.includes(trait) || player.open[trait]) return false;
  player.open[trait] = copy(player.cards[trait]);
  const next = nextInside(game, seat);
  if (next !== game.opener) game.turn = next;
  else goOn(game, ballots);
  return true;
}

export function vote(game, seat, target, copy, ballots = BALLOTS_AFTER) {
  const player = game.players[seat];
  if (game.turn !== NOBODY || !player.inside || target === seat || !game.players[target]?.inside)
    return false;
  player.vote = target;
  player.voted = true;
  if (game.players.every((other) => other.voted || !other.inside)) {
    closeBallot(game, copy);
    goOn(game, ballots);
  }
  return true;
}

function closeBallot(game, copy) {
  const counts = game.players.map((_, seat) => game.players.filter((voter) => voter.vote === seat).length);
  const exile = game.players[counts.indexOf(Math.max(...counts))];
  exile.inside = false;
  for (const trait of TRAITS) exile.open[trait] ??= copy(exile.cards[trait]);
  for (const player of game.players) Object.assign(player, { voted: false, vote: NOBODY });
}

function goOn(game, ballots) {
  const exiles = game.players.filter((player) => !player.inside).length;
  if (ballots[exiles] <= game.circle) game.turn = NOBODY;
  else {
    game.circle += 1;
    game.turn = game.opener = nextInside(game, game.opener);
  }
}

function nextInside(game, seat) {
  const next = (seat + 1) % PLAYERS;
  return game.players[next].inside ? next : nextInside(game, next);
}
