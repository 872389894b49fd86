import pytest

from igroteka.games.spy import SPY
from igroteka.games.spy.state import Settings
from tests.games.play import NotOnOffer
from tests.games.spy.table import SpyTable, searching, talking


def scores(table):
    """The spy's, then the civilians'."""
    return [table.view.scores[player] for player in (*table.spies, *table.civilians)]


def test_a_caught_spy_gives_each_civilian_a_point_and_the_accuser_one_more():
    table = talking()
    table.convict(table.civilians[0], table.spy)
    assert (table.view.result.winner, scores(table)) == ("civilians", [0, 2, 1, 1])
    assert not table.offers(table.spy, "guess")


def test_a_wrong_guess_gives_each_civilian_a_point():
    table = talking()
    table.do(table.spy, "guess", location=table.wrong_location)
    assert (table.view.result.winner, scores(table)) == ("civilians", [0, 1, 1, 1])


def test_a_spy_whom_nobody_reveals_gets_two():
    table = searching()
    table.do("Anna", "end_search")
    assert (table.view.result.winner, scores(table)) == ("spy", [2, 0, 0, 0])


def test_a_convicted_civilian_gives_the_spy_four():
    table = talking()
    table.convict(table.spy, table.civilians[0])
    assert (table.view.result.winner, scores(table)) == ("spy", [4, 0, 0, 0])


@pytest.mark.parametrize("begin", [talking, searching])
def test_a_right_guess_gives_the_spy_four(begin):
    table = begin()
    table.do(table.spy, "guess", location=table.location)
    assert (table.view.result.winner, scores(table)) == ("spy", [4, 0, 0, 0])


def test_only_the_spy_can_guess_though_every_phone_has_the_control():
    table = talking()
    assert all(table.me(player).may_name for player in table.view.order)
    with pytest.raises(NotOnOffer):
        table.do(table.civilians[0], "guess", location=table.location)


def test_the_spy_cannot_guess_while_accused_and_can_again_once_the_vote_fails():
    table = talking()
    accuser, voter, _ = table.civilians
    table.accuse(accuser, table.spy)
    assert not table.offers(table.spy, "guess")
    table.vote(voter, guilty=False)
    assert table.offers(table.spy, "guess")


def test_the_spy_can_guess_during_a_vote_on_someone_else_whose_control_locks():
    table = talking()
    suspect = table.civilians[0]
    table.accuse(table.spy, suspect)
    assert not table.me(suspect).may_name
    table.do(table.spy, "guess", location=table.location)
    assert table.view.result.ending == "guessed"


def test_the_result_shows_the_spy_the_location_every_role_and_each_point():
    table = talking()
    accuser = table.civilians[0]
    table.convict(accuser, table.spy)
    result = table.view.result
    assert (result.spies, result.location) == ((table.spy,), table.location)
    assert result.roles == {player: table.me(player).card.role for player in table.civilians}
    assert [earned.reason for earned in result.points if earned.player == accuser] == ["caught", "began_vote"]


def test_points_add_up_over_the_rounds_the_host_chose_and_the_highest_total_wins():
    table, expected = SpyTable(3, rounds=4), {"Anna": 0, "Boris": 0, "Vera": 0}
    for _ in range(4):
        expected[table.spy] += 4
        table.play_round()
    assert (table.phase, table.view.scores) == ("over", expected)
    assert {expected[winner] for winner in table.outcome.winners} == {max(expected.values())}


def test_equal_totals_share_the_win():
    table = talking(rounds=1)
    table.do(table.spy, "guess", location=table.wrong_location)
    table.do("Anna", "next")
    assert set(table.view.winners) == set(table.civilians)


def test_two_spies_do_not_know_each_other_and_share_the_result():
    table = talking(7, spies=2)
    one, other = table.spies
    assert table.me(one).card == table.me(other).card
    table.do(one, "guess", location=table.location)
    assert scores(table) == [4, 4, 0, 0, 0, 0, 0]


def test_a_spy_who_turns_in_the_other_shares_the_loss():
    table = talking(7, spies=2)
    table.convict(*table.spies)
    assert scores(table) == [0, 0, 1, 1, 1, 1, 1]


def test_two_spies_need_seven_players():
    assert SPY.outlook(Settings(spies=2), 6, ()).obstacle
    assert not SPY.outlook(Settings(spies=2), 7, ()).obstacle


def test_a_leader_who_has_left_does_not_take_the_match_with_them():
    table = talking(rounds=1)
    spy, civilians = table.spy, table.civilians
    table.do(spy, "guess", location=table.location)
    table.leave(spy)
    table.do(table.table.host, "next")
    assert set(table.view.winners) == set(civilians)
