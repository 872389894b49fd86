"""What any game must do under seeded random play.

Each check takes a game, a table size and the game's `secrets` module, which has:

- `settings(size, rng)`: some valid settings for a table of that size;
- `redeal(state, viewer, rng)`: the state with all that this viewer (None: a screen) may not know dealt again.
"""

from itertools import count
from random import Random

import msgspec

from igroteka.engine import Context, find_offer
from igroteka.engine.codec import render, restore, save
from igroteka.rooms.commands import ROOM_COMMANDS
from tests.games.play import Play

MOST_STEPS = 5000


def deal(game, size, secrets, seed):
    rng = Random(f"{game.id} {size} {seed}")
    return Play(game, size, seed=rng.random(), **secrets.settings(size, rng)), rng


def open_moves(play):
    return [(player, offer) for player in play.table.names for offer in play.offers(player)]


def step(play, rng):
    """Mostly what the table waits for, sometimes anything at all, and sometimes letting the clock run out."""
    moves = open_moves(play)
    due = [(player, offer) for player, offer in moves if offer.due]
    deadline = play.game.deadline(play.state)
    assert due or deadline is not None, "nobody is due and no clock runs"
    if deadline is not None and (not moves or rng.random() < 0.4):
        return play.wait(seconds=(deadline - play.now) / 1000)
    player, offer = rng.choice(due if due and rng.random() < 0.8 else moves)
    return play.send(player, offer.pick_at_random(rng))


def random_play(play, rng):
    """Pauses before every step and at the end."""
    for _ in range(MOST_STEPS):
        yield
        if play.outcome:
            return
        step(play, rng)
    raise AssertionError("play does not end")


def play_ends_and_every_offer_is_accepted(game, size, secrets):
    play, rng = deal(game, size, secrets, seed=1)
    for _ in random_play(play, rng):
        moves, before = open_moves(play), save(play.state)
        assert set(play.view.awaited) == {player for player, offer in moves if offer.due}
        assert not ROOM_COMMANDS & {offer.type for _, offer in moves}
        for player, offer in rng.sample(moves, min(3, len(moves))):
            game.play(play.state, player, offer.pick_at_random(rng), Context(play.table, play.now, Random(0)))
        assert save(play.state) == before, "a move changed the state in place"
    assert set(play.outcome.winners) <= set(play.outcome.players)


def a_move_for_a_turn_that_has_passed_is_not_on_offer(game, size, secrets):
    """Once nobody is offered anything at a turn in its own phase, its due moves never come back."""
    play, rng = deal(game, size, secrets, seed=2)
    made_due, passed = {}, []
    for _ in random_play(play, rng):
        moves = open_moves(play)
        for player, command in rng.sample(passed, min(5, len(passed))):
            assert find_offer(play.offers(player), command) is None, command
        for at in made_due.keys() - {offer.command["at"] for _, offer in moves}:
            passed.append(made_due.pop(at))
        made_due |= {o.command["at"]: (player, o.pick_at_random(rng)) for player, o in moves if o.due}
    assert passed


def the_state_survives_saving_at_every_step(game, size, secrets):
    play, rng = deal(game, size, secrets, seed=3)
    for _ in random_play(play, rng):
        loaded = restore(msgspec.json.decode(save(play.state)), game.state_type)
        assert loaded == play.state
        play.state = loaded
    assert [
        restore(msgspec.json.decode(save(event)), game.event_type) for event in play.events
    ] == play.events


def no_viewer_learns_what_they_may_not_know(game, size, secrets):
    assert any(_play_and_redeal(*deal(game, size, secrets, seed), secrets) for seed in range(40, 45))


def _play_and_redeal(play, rng, secrets):
    """Whether anything was ever secret, without which the check has proved nothing."""
    play.arrive("Latecomer")
    differed = False
    for _ in random_play(play, rng):
        state = play.state
        for viewer in (None, *rng.sample(list(play.table.names), 2)):
            play.state = state
            seen = play.bytes_for(viewer)
            play.state = secrets.redeal(state, viewer, rng)
            assert play.bytes_for(viewer) == seen, f"{viewer} can tell two deals apart"
            differed = differed or play.state != state
        play.state = state
    return differed


def the_table_goes_on_when_players_leave_drop_and_are_passed(game, size, secrets):
    for seed in (5, 6):
        play, rng = deal(game, size, secrets, seed)
        newcomers = (f"Newcomer {number}" for number in count(1))
        for _ in random_play(play, rng):
            if not play.outcome:
                _disturb(play, rng, newcomers)
            render([play.view, *map(play.me, play.table.names)], "en")


def _disturb(play, rng, newcomers):
    someone, roll = rng.choice(play.table.players), rng.random()
    if roll < 0.03:
        play.leave(someone)
        while len(play.table.players) < play.game.seats.start:
            play.arrive(next(newcomers))
    elif roll < 0.08:
        play.drop(someone)
    elif roll < 0.2 and play.offers(play.table.host, "move_on"):
        play.do(play.table.host, "move_on")


def bots_make_only_moves_on_offer_and_never_keep_the_table_waiting(game, size, secrets):
    play, rng = deal(game, size, secrets, seed=7)
    for _ in random_play(play, rng):
        player = rng.choice(play.table.players[1:])
        offers = play.offers(player)
        command = game.bot(play.view, play.me(player), offers, rng) if offers else None
        assert find_offer(offers, command) if command else not any(offer.due for offer in offers)


CHECKS = [
    play_ends_and_every_offer_is_accepted,
    a_move_for_a_turn_that_has_passed_is_not_on_offer,
    the_state_survives_saving_at_every_step,
    no_viewer_learns_what_they_may_not_know,
    the_table_goes_on_when_players_leave_drop_and_are_passed,
    bots_make_only_moves_on_offer_and_never_keep_the_table_waiting,
]
