import pytest
from msgspec.structs import replace

from igroteka.engine.codec import render
from igroteka.games.bunker import decks
from igroteka.games.bunker.terms import APTITUDES, DUTIES, TRAITS
from tests.games.bunker.table import DEATH, FAILURE, SUCCESS, WOUND, BunkerTable, at_night, sealed, selecting
from tests.games.play import NotOnOffer

# In a first night the rolls are those of Anna, Boris and Vera, and then of the five duties.


def holders(table):
    return {duty: view.holders for duty, view in table.view.duties.items()}


def changes(table, topic):
    return [event.changes for event in table.upshots(topic)]


def test_a_sentence_joins_the_last_of_its_names_with_and():
    assert sealed().told("sealed")[0].text.en.endswith("Anna, Boris and Vera.")


def test_the_proposed_split_gives_each_duty_to_someone_fit_for_it_by_open_cards():
    table = (
        selecting(6).give("Vera", "profession", "surgeon").give("Anna", "orientation", medicine=4).to_duties()
    )
    assert holders(table)["medicine"] == ("Vera",)
    assert all(holders(table)[duty] for duty in DUTIES)


def test_a_surgeon_does_more_in_the_infirmary_than_an_actor():
    table = sealed().give("Anna", "profession", "surgeon").give("Boris", "profession", "actor")
    table.rig(home=replace(table.state.home, duties={"Anna": (), "Boris": (), "Vera": DUTIES}))
    surgeon, actor = (table.me(player).duties["medicine"] for player in ("Anna", "Boris"))
    assert surgeon.chance >= actor.chance + 20
    assert surgeon.reasons[0].trait == "profession"


def test_taking_a_duty_evicts_nobody_clears_ready_and_every_duty_keeps_a_holder():
    table = sealed()
    (cook,) = holders(table)["provisions"]
    other = table.state.others(cook)[0]
    with pytest.raises(NotOnOffer):
        table.do(cook, "take_duty", duty="provisions")
    table.do(cook, "ready")
    table.do(other, "take_duty", duty="provisions")
    assert (set(holders(table)["provisions"]), table.view.ready) == ({cook, other}, ())
    table.do(cook, "take_duty", duty="provisions")
    assert holders(table)["provisions"] == (other,)


def test_a_second_duty_is_done_worse_and_a_second_holder_helps():
    table = sealed(8)
    split = {
        "Anna": ("provisions", "repair"),
        "Boris": ("medicine",),
        "Vera": ("defence",),
        "Gleb": ("future",),
    }
    table.rig(home=replace(table.state.home, duties=split))
    odds = {duty: view.odds.chance for duty, view in table.view.duties.items()}
    assert odds["repair"] < odds["provisions"] < odds["medicine"]
    table.rig(
        home=replace(table.state.home, duties=split | {"Vera": ("medicine",), "Gleb": ("future", "defence")})
    )
    assert table.view.duties["medicine"].odds.chance > odds["medicine"]


def test_a_second_holder_helps_even_with_no_gift_for_it_and_a_duty_of_their_own():
    table = sealed(8)
    duty, room = next((duty, room) for duty, room in table.view.duties.items() if room.holders == ("Boris",))
    table.do("Anna", "take_duty", duty=duty)
    assert table.view.duties[duty].odds.chance == room.odds.chance + 5


def test_a_player_sees_a_dutys_chance_with_them_in_it_but_not_through_anothers_hidden_card():
    table = sealed()
    duty = next(duty for duty, room in table.view.duties.items() if room.holders == ("Boris",))
    promised = table.me("Anna").teams[duty].chance
    assert table.give("Boris", "orientation", **{duty: 3}).me("Anna").teams[duty].chance == promised
    assert table.give("Anna", "orientation", **{duty: 4}).me("Anna").teams[duty].chance > promised
    table.do("Anna", "take_duty", duty=duty)
    assert table.view.duties[duty].odds.chance == promised


def test_three_nights_bring_an_attack_a_breakdown_and_a_find():
    table = sealed().all_ready().to_dawn()
    assert sorted(event.incident.kind for event in table.told("night_fell")) == [
        "attack",
        "breakdown",
        "find",
    ]


def test_those_inside_move_in_turn_and_everyone_sees_who_chose_what():
    table = at_night()
    with pytest.raises(NotOnOffer):
        table.do("Vera", "act", choice="fix")
    tonight = table.act("gather", "fix").view.tonight
    assert (tonight.choices, tonight.turn) == ({"Anna": "gather", "Boris": "fix"}, "Vera")
    assert tonight.task.volunteers == ("Anna",)


def test_fitting_the_event_helps_a_volunteer_has_no_penalty_and_the_third_choice_has():
    choices = at_night().me("Anna").choices
    base = choices["gather"].odds.base
    assert [choices[choice].odds.chance - base for choice in ("defend", "gather", "fix")] == [15, 0, -15]
    assert choices["defend"].death < choices["gather"].death


def test_success_depends_on_who_you_are_and_a_hidden_card_counts_without_being_named():
    table = at_night().tonight(tags={"armed": 2}).give("Anna", "orientation", tags=("armed",), defend=2)
    assert [reason.percent for reason in table.me("Anna").choices["defend"].odds.reasons] == [10, 10, 15]
    table.dice(FAILURE, FAILURE).act("defend", "defend", "gather")
    assert [event.success for event in table.told("acted")] == [True, False, True]
    assert b"special" not in table.bytes_for(None)


def test_the_words_of_a_move_say_when_it_failed_since_the_chronicle_has_no_signs():
    moves = at_night().dice(SUCCESS, FAILURE, DEATH).act("fix", "defend", "gather").told("acted")
    assert [move.text.en.removeprefix(move.story.en) for move in moves] == [
        "",
        " The result: a failure.",
        " The result: death.",
    ]


def test_a_volunteer_who_fails_is_said_to_count_all_the_same():
    table = at_night()
    choice = table.state.incident.task.choice
    near_miss = table.me("Anna").choices[choice].odds.chance
    (move, *_) = table.dice(near_miss).act(choice, choice, choice).told("acted")
    assert move.text.en.endswith("The result: a failure, but the common task counts the try.")


def test_a_result_names_the_open_card_that_caused_it_and_the_mark_that_counted():
    table = at_night().give("Boris", "profession", defend=2).quiet_night()
    assert "“Boris's special profession” (fight +2)." in table.told("acted")[1].text.en


def test_a_result_quotes_a_card_only_for_what_the_card_is_best_at():
    table = at_night().give("Boris", "profession", defend=1, future=2).quiet_night()
    assert "Boris's special profession" not in table.told("acted")[1].text.en


@pytest.mark.parametrize("rolled", [SUCCESS, FAILURE])
def test_a_result_quotes_no_card_that_cut_both_ways(rolled):
    table = at_night().tonight(tags={"loud": 1}).give("Boris", "profession", tags=("loud",), defend=-1)
    table.dice(usual=rolled).act("gather", "defend", "defend")
    assert "Boris's special profession" not in table.told("acted")[1].text.en


def test_a_result_names_a_quality_only_if_this_night_makes_it_count():
    def told(table):
        table.give("Boris", "profession", tags=("loud",)).act("gather", "defend", "defend")
        return table.told("acted")[1].text.en

    assert "Boris's special profession" in told(at_night().tonight(tags={"loud": 2}))
    assert "Boris's special profession" not in told(at_night().tonight().shelter_with(tags={"loud": 2}))


@pytest.mark.parametrize(("card", "is_explained"), [("fear_of_chair", False), ("fear_of_mirrors", True)])
def test_a_result_explains_no_quality_that_its_card_already_names(card, is_explained):
    table = at_night().tonight(tags={"fears_dark": 2}).give("Boris", "phobia", card)
    table.rig(opened=dict.fromkeys(table.state.opened, TRAITS))
    told = table.act("gather", "defend", "defend").told("acted")[1].text.ru
    assert table.state.dossiers[table.view.inside[1]].cards["phobia"].text.ru in told
    assert ("боязнь темноты" in told, "(боязнь темноты +2)" in told) == (True, not is_explained)


def test_the_common_task_is_never_what_the_event_calls_for_and_leaves_someone_free():
    assert all(event.task.choice != event.calls_for for event in decks.incidents())
    for players in (3, 6, 12, 16):
        table = BunkerTable(players, places=players - 1).all_ready().to_duties().all_ready()
        assert 1 <= table.view.tonight.task.needed <= min(3, len(table.view.inside) - 1)


def test_enough_volunteers_fill_the_store_even_if_they_fail_and_too_few_cost_more():
    assert changes(at_night().dice(FAILURE).act("gather", "defend", "defend"), "task") == [{"supplies": 1}]
    short = at_night().tonight(volunteers=2).act("gather", "defend", "defend")
    assert changes(short, "task") == [{"supplies": -1, "morale": -1}]


def test_a_reward_that_a_full_store_cannot_take_is_explained():
    def told(supplies):
        table = at_night().set_gauges(supplies, 3, 3).act("gather", "defend", "defend")
        return table.upshots("task")[0].text.en

    assert told(5) == f"{told(4)} The store is full, and has no room for more."


def test_a_reward_that_fits_in_part_is_not_told_as_lost():
    table = at_night().shelter_with(rule="cold_store").set_gauges(4, 3, 3).act("gather", "defend", "defend")
    reward = table.upshots("task")[0]
    assert reward.changes == {"supplies": 1}
    assert reward.text.en.endswith("Only some of it fits: the store is now full.")


def test_a_good_supper_boasts_of_no_saving_when_the_store_is_empty():
    def supper(supplies):
        table = at_night().set_gauges(supplies, 3, 3).act("defend", "defend", "defend")
        return next(upshot.text.en for upshot in table.upshots("duty") if upshot.room == "provisions")

    assert "half the supplies" in supper(4)
    assert "half the supplies" not in supper(0)


def test_a_task_that_its_only_volunteer_fails_says_why_it_is_done_all_the_same():
    def told(roll):
        return at_night().dice(roll).act("gather", "fix", "defend").upshots("task")[0].text.en

    assert told(FAILURE) == f"It was far from smooth, but the common task is done. {told(SUCCESS)}"
    assert told(DEATH) == f"The common task has cost a life, and cannot be dropped now. {told(SUCCESS)}"


def test_no_good_news_of_a_night_talks_over_a_death():
    def told(topic, *choices):
        return at_night().dice(DEATH).act(*choices).upshots(topic)[0].text.en

    assert told("event", "defend", "defend", "defend").startswith(
        "It is done, but nobody feels like cheering."
    )
    assert "sacrifice" not in told("event", "gather", "defend", "defend")
    assert told("task", "gather", "gather", "fix").startswith("The common task has cost a life")
    assert told("haul", "fix", "defend", "defend").startswith("It is a black night")


def test_any_success_helps_its_own_choices_gauge():
    table = at_night().dice(FAILURE).act("gather", "fix", "defend")
    assert changes(table, "haul") == [{"safety": 1, "morale": 1}]


def test_an_event_that_too_few_answer_well_damages_the_shelter_and_defence_softens_it():
    table = at_night().dice(SUCCESS, SUCCESS, SUCCESS, usual=FAILURE).act("gather", "fix", "fix")
    assert (changes(table, "event"), table.view.duties["defence"].damage) == ([{"safety": -2}], 1)
    table = at_night().act("gather", "fix", "fix")
    assert (changes(table, "event"), table.view.duties["defence"].damage) == ([{"safety": -1}], 0)


def test_an_attack_that_the_defence_fails_to_soften_says_so():
    table = at_night().dice(SUCCESS, SUCCESS, SUCCESS, usual=FAILURE).act("gather", "fix", "fix")
    excuses = tuple(line.en for line in decks.narration()["not_softened"])
    assert table.upshots("event")[0].text.en.endswith(excuses)


def test_duties_done_badly_cost_supplies_safety_and_morale():
    table = at_night().dice(SUCCESS, SUCCESS, SUCCESS, usual=FAILURE).quiet_night()
    assert changes(table, "duty") == [{"supplies": -2}, {"safety": -1}, {"morale": -1}]
    assert changes(at_night().quiet_night(), "duty") == [{"supplies": -1}, {}]


def test_a_failure_can_wound_and_medicine_heals():
    untreated = at_night().dice(WOUND, SUCCESS, SUCCESS, usual=FAILURE)
    assert untreated.act("defend", "fix", "gather").view.wounded == ("Anna",)
    healed = at_night().dice(WOUND).act("defend", "fix", "gather")
    assert (healed.told("acted")[0].harm, healed.view.wounded) == ("wound", ())


def test_each_upshot_says_what_it_damaged_mended_hurt_and_healed():
    table = at_night().dice(WOUND).act("defend", "fix", "gather")
    upshots = table.told("upshot")
    assert [(told.topic, told.damage) for told in upshots if told.damage] == [
        ("event", {"defence": 1}),
        ("duty", {"defence": -1}),
    ]
    assert [(told.room, told.healed) for told in upshots if told.healed] == [("medicine", ("Anna",))]
    assert [duty for duty, room in table.view.duties.items() if room.patched] == ["defence"]
    starved = at_night().set_gauges(0, 0, 0).dice(usual=FAILURE).act("defend", "defend", "defend")
    assert tuple(player for told in starved.told("upshot") for player in told.hurt) == starved.view.wounded


def test_a_bad_failure_kills_and_the_duties_of_the_dead_pass_on():
    table = at_night().dice(DEATH).quiet_night()
    assert (table.view.dead, table.view.inside) == (("Anna",), ("Boris", "Vera"))
    assert all(set(team) <= {"Boris", "Vera"} and team for team in holders(table).values())
    assert not table.offers("Anna", "act")


@pytest.mark.parametrize(("rule", "dead"), [(None, ("Anna",)), ("sickbay", ())])
def test_a_failure_while_wounded_can_kill_unless_there_is_a_sickbay(rule, dead):
    table = at_night().shelter_with(rule=rule)
    table.rig(home=replace(table.state.home, wounded=("Anna",)))
    assert table.dice(WOUND).act("defend", "fix", "gather").view.dead == dead


def test_a_successful_defend_lowers_the_others_risk():
    assert at_night().dice(88, SUCCESS).act("gather", "defend", "fix").view.dead == ()
    assert at_night().dice(88, FAILURE).act("gather", "defend", "fix").view.dead == ("Anna",)


def test_an_empty_gauge_passes_its_cost_to_the_highest_and_then_to_someones_health():
    assert changes(at_night().set_gauges(0, 1, 4).act("defend", "defend", "defend"), "task") == [
        {"morale": -2}
    ]
    table = at_night().set_gauges(0, 0, 0).dice(usual=FAILURE).act("defend", "defend", "defend")
    assert (len(table.view.wounded), table.view.dead, table.view.night) == (3, (), 2)


def test_a_cost_that_falls_on_another_gauge_is_explained():
    def told(*levels):
        return at_night().set_gauges(*levels).act("defend", "defend", "defend").upshots("task")[0].text.en

    assert "The store cannot cover it, so the cost falls on morale." in told(0, 1, 4)
    assert "the cost falls" not in told(3, 3, 3)


def test_two_gauges_that_share_a_cost_are_both_named():
    table = at_night().tonight(gauge="supplies", kind="find").set_gauges(0, 3, 3)
    event = table.act("fix", "fix", "fix").upshots("event")[0]
    assert event.text.en.endswith("the cost falls on safety and morale.")


def test_thick_walls_spare_the_rooms_and_a_cold_store_keeps_more():
    walled = at_night().shelter_with(rule="thick_walls").dice(SUCCESS, SUCCESS, SUCCESS, usual=FAILURE)
    assert (walled.view.tonight.threatened, at_night().view.tonight.threatened) == (None, "defence")
    assert walled.act("gather", "fix", "fix").view.duties["defence"].damage == 0
    assert changes(at_night().shelter_with(rule="cold_store").quiet_night(), "task") == [{"supplies": 2}]


def test_a_nights_report_stays_in_view_until_the_next_night_has_its_own():
    table = at_night().quiet_night()
    assert (table.view.night, table.view.report[0]) == (2, table.told("acted")[0])
    assert table.quiet_night().view.report[0] == table.told("acted")[3]


@pytest.mark.parametrize(("points", "usual"), [(2, SUCCESS), (-2, FAILURE)])
def test_no_story_of_a_night_names_a_hidden_card(points, usual):
    table = at_night().dice(usual=usual)
    for player in table.view.inside:
        table.give(player, table.state.hidden(player)[0], **dict.fromkeys(APTITUDES, points))
    table.quiet_night()
    assert table.upshots("duty")
    assert b"special" not in table.bytes_for(None) + render(table.events, "en")
