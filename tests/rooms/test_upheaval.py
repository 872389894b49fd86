"""People come, go, sit out, pause and pass the host's role on at random moments of a game."""

import pytest

from igroteka.games import GAMES
from igroteka.rooms.view import Views
from tests.rooms.party import Party

UPHEAVALS = ("leave", "remove", "sit_out", "pause", "resume", "add_bot", "hand_over", "skip", "lock")


def people(party):
    return [seat.id for seat in party.room.seats if not seat.is_bot]


def upset(party):
    views = Views(party.room)
    moves = [(p, offer) for p in people(party) for offer in views.of(p).offers if offer.type in UPHEAVALS]
    player, offer = party.rng.choice(moves)
    party.send(player, offer.pick_at_random(party.rng))
    if not people(party):
        party.join(f"Guest {party.room.seats_given}")


def recover(party):
    """What a host would do to get the game going again."""
    if party.room.time.is_paused:
        party.do(party.room.host, "resume")
    while len(party.room.players) < 3:
        party.do(party.room.host, "add_bot")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_happens_to_the_seats_the_game_can_be_played_to_its_end(game, seed):
    party = Party("Anna", "Boris", "Vera", "Gleb", "Dasha", seed=seed)
    party.do("Anna", "start", game=game)
    while not party.room.finished:
        if party.rng.random() < 0.1:
            for _ in range(3):
                upset(party)
            recover(party)
        else:
            party.step()
    assert party.view().room.board.games == 1


@pytest.mark.parametrize("game", GAMES)
def test_views_that_build_on_the_last_ones_equal_those_built_afresh(game):
    party = Party("Anna", "Boris", "Vera", "Gleb", "Dasha", seed=3)
    views, reused = Views(party.room), 0
    party.do("Anna", "start", game=game)
    while not party.room.finished:
        last, views, afresh = views, Views(party.room, after=views), Views(party.room)
        assert [views.of(p) for p in people(party)] == [afresh.of(p) for p in people(party)]
        reused += views.public is last.public
        if party.rng.random() < 0.1:
            upset(party)
            recover(party)
        else:
            party.step()
    assert reused
