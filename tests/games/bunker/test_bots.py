import json
from random import Random

from click.testing import CliRunner
from msgspec.structs import replace

from igroteka.cli import main
from igroteka.games.bunker import BUNKER, decks
from igroteka.games.bunker.simulation import policies
from igroteka.games.bunker.simulation.balance import Estimate, Row, estimate
from igroteka.games.bunker.simulation.table import BotTable
from tests.games.bunker.table import at_night, sealed, selecting, voting


def think(table, player):
    return BUNKER.bot(table.view, table.me(player), table.offers(player), Random(0))


def say(table, player, event):
    bots = replace(table.table, bots=frozenset(table.table.players))
    return BUNKER.remark(table.view, player, event, bots, Random(0))


def simulate(*options):
    return CliRunner().invoke(main, ["simulate", "bunker", *options])


def test_a_bot_opens_its_best_card_and_says_why():
    table = selecting(4)
    bot = table.selection.turn
    table.give(bot, "skill", medicine=3).send(bot, think(table, bot))
    assert list(table.view.dossiers[bot]) == ["skill"]
    card = table.view.dossiers[bot]["skill"].text
    reasons = [line.fill(card=card) for line in decks.narration()["remark_medicine"]]
    assert say(table, bot, table.events[-1]) in reasons
    assert say(table, table.selection.turn, table.events[-1]) is None


def test_a_bot_votes_against_the_least_useful_and_cites_only_what_was_open():
    table = voting(4).give("Gleb", "health", repair=-3, future=-3)
    table.give("Gleb", "secret", future=-3, defend=-3, fix=-3)
    assert think(table, "Anna")["target"] == "Gleb"
    (tally,) = table.vote_out("Gleb").told("tally")
    remarks = [say(table, bot, tally).en for bot in ("Anna", "Boris", "Vera")]
    assert len(set(remarks)) == 3
    assert all("Gleb's special health" in remark for remark in remarks)


def test_a_bot_that_outdoes_another_does_not_speak_of_itself_by_name():
    table = voting(4).give("Anna", "health", medicine=4).give("Gleb", "health", medicine=1)
    (tally,) = table.vote_out("Gleb").told("tally")
    assert "Anna" in say(table, "Boris", tally).en
    assert "Anna" not in say(table, "Anna", tally).en


def test_a_bot_in_danger_arms_its_shield_before_it_votes():
    table = voting(6).give("Anna", "health", repair=-3).hand("Anna", "shield")
    assert think(table, "Anna")["power"] == "shield"


def test_a_bot_answers_a_proposal():
    table = selecting(4)
    table.do("Anna", "propose", what="circle")
    assert think(table, "Boris")["agree"] is True


def test_a_bot_owns_up_to_a_hidden_talent_once_and_then_leaves_the_split_alone():
    table = sealed()
    others = [duty for duty, view in table.view.duties.items() if "Vera" not in view.holders]
    table.give("Vera", "orientation", **dict.fromkeys(others, 4)).give(
        "Vera", "build", **dict.fromkeys(others, 4)
    )
    table.send("Vera", think(table, "Vera"))
    assert table.view.rearranged == ("Vera",)
    table.send("Vera", think(table, "Vera"))
    assert (table.view.ready, think(table, "Vera")) == (("Vera",), None)


def test_the_last_bot_to_move_takes_the_task_if_nobody_has():
    assert think(at_night().act("defend", "defend"), "Vera")["choice"] == "gather"
    assert think(at_night().act("gather", "fix"), "Vera")["choice"] == "defend"


def test_sensible_bots_keep_the_shelter_far_likelier_to_hold_than_random_ones():
    def mean_chance(policy):
        return sum(BotTable.deal(6, str(seed)).finish(policy).odds.chance for seed in range(25)) / 25

    assert mean_chance(policies.sensible) > mean_chance(policies.at_random) + 20


def test_simulate_reports_json_and_the_same_seed_plays_the_same_games():
    first, second = (
        json.loads(simulate("--games", "4", "--players", "5", "--json").stdout) for _ in range(2)
    )
    assert (first["games"], first["endings"]) == (4, second["endings"])
    assert first["held"] == sum(first["endings"].get(grade, 0) for grade in ("triumph", "held", "barely")) / 4


def test_simulate_prints_every_row_of_the_balance_table_even_from_one_deal():
    rows = json.loads(simulate("--balance", "--games", "1", "--players", "4", "--json").stdout)["rows"]
    assert (len(rows), rows[0]["samples"], rows[0]["margin"]) == (15, 1, None)
    assert "Target" in simulate("--balance", "--games", "2", "--players", "3").stdout


def test_simulate_tells_a_game_as_a_story():
    story = simulate("--story", "ru", "--players", "4").stdout
    assert story.index("Круг 1") < story.index("Ночь 3") < story.index("Рассвет (")
    assert "neither" in simulate("--story", "en", "--json").stderr


def test_stories_do_not_all_see_their_first_exile_off_in_the_same_words():
    stories = simulate("--story", "en", "--players", "3", "--games", "16").stdout.split("* * *")
    assert {"faster than is polite" in story for story in stories} == {True, False}


def test_an_estimate_has_a_95_percent_interval_and_a_row_checks_both_bounds():
    half = estimate([0, 1] * 200)
    assert (half.value, round(half.margin, 3), half.samples) == (0.5, 0.049, 400)
    assert [Row("", Estimate(value, 0, 1), 0.2, 0.4).holds for value in (0.1, 0.3, 0.5)] == [
        False,
        True,
        False,
    ]
