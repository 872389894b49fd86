import pytest
from msgspec.structs import replace

from igroteka.games.bunker import decks, tuning
from igroteka.games.bunker.survival.duties import true_odds
from igroteka.games.bunker.survival.reckoning import reckon
from igroteka.games.bunker.terms import DUTIES, TRAITS
from tests.games.bunker.table import DEATH, FAILURE, SUCCESS, at_night, voting


def third_night():
    table = at_night().quiet_night().quiet_night()
    for player in table.view.inside:
        table.give(player, "build", **dict.fromkeys(DUTIES, 2))
    return table


def last_council():
    """Egor has helped in the third night."""
    return third_night().exile_does("Egor", "deliver").quiet_night()


def morning(table, *rolls):
    """The rolls of the last search, the shelter, and then of whoever has one of their own."""
    return table.dice(*rolls).move_on().view.ending


def test_whoever_is_alive_at_dawn_wins_and_exiles_with_no_shelter_do_not_see_it():
    table = last_council()
    ending = morning(table)
    assert (ending.held, ending.refuge) == (True, None)
    assert table.outcome.winners == ("Anna", "Boris", "Vera")
    assert all(
        player in fate.text.ru and f"{player}'s" in fate.text.ru for player, fate in ending.fates.items()
    )


def test_when_the_shelter_falls_nobody_inside_lives_and_a_saboteur_wins():
    table = last_council()
    table.do("Gleb", "line", line="harm")
    ending = morning(table, DEATH, DEATH)
    assert not any(fate.lived for fate in ending.fates.values())
    assert ending.text == getattr(table.state.world.catastrophe.endings, ending.grade)
    assert (ending.held, table.outcome.winners) == (False, ("Gleb",))


def test_a_shelter_whose_last_wounded_die_at_dawn_has_fallen():
    table = last_council()
    table.do("Gleb", "line", line="harm")
    table.rig(home=replace(table.state.home, wounded=table.view.inside))
    ending = morning(table, DEATH, SUCCESS, DEATH, DEATH, DEATH)
    assert (ending.held, ending.grade, table.outcome.winners) == (False, "fell", ("Gleb",))


def test_the_fate_of_someone_who_died_names_the_night_in_words():
    fates = at_night().quiet_night().dice(DEATH).act("gather", "gather", "gather").to_dawn().view.ending.fates
    assert ["во вторую ночь" in fate.text.ru for fate in fates.values() if fate.where == "night"] == [True]


def test_the_morning_is_reckoned_on_the_shelter_as_the_council_left_it():
    def chance(give):
        return last_council().set_gauges(3, 3, 5).pay(*[give] * 3).view.ending.odds.chance

    assert chance("supplies") < chance("nothing")


@pytest.mark.parametrize(
    ("levels", "grade"), [((1, 1, 1), "triumph"), ((0, 5, 5), "held"), ((5, 5, 0), "held")]
)
def test_a_shelter_with_an_empty_gauge_holds_without_a_triumph(levels, grade):
    table = last_council().set_gauges(*levels)
    for player in table.view.inside:
        table.give(player, "skill", **dict.fromkeys(DUTIES, 3))
    ending = morning(table)
    assert (ending.odds.chance, ending.grade) == (100, grade)


def test_the_morning_sums_up_the_duties_with_their_hidden_cards():
    plain, table = last_council(), last_council()
    (doctor,) = table.view.duties["medicine"].holders
    odds = morning(table.give(doctor, "orientation", medicine=4)).odds
    assert odds.chance > morning(plain).odds.chance
    assert any(reason.text.en.startswith(f"{doctor}: strong on medicine") for reason in odds.reasons)


def test_a_duty_is_credited_to_the_council_only_if_its_chance_would_be_poor_without_it():
    table = at_night()
    (doctor,) = table.view.duties["medicine"].holders
    table.rig(home=replace(table.state.home, boosts={"medicine": 6}))

    def rows():
        return " ".join(reason.text.en for reason in reckon(table.state).reasons)

    assert f"{doctor}: good on medicine, thanks to the council" in rows()
    table.give(doctor, "orientation", medicine=6)
    assert f"{doctor}: strong on medicine" in rows()


@pytest.mark.parametrize(
    ("places", "chance", "verdict"),
    [
        (2, 40, "no marvel at medicine, but a small shelter asks little"),
        (2, 60, "strong on medicine"),
        (8, 70, "medicine will not do, for so many"),
        (8, 80, "strong on medicine"),
    ],
)
def test_a_dutys_verdict_never_belies_its_chance(places, chance, verdict):
    table = at_night()
    (doctor,) = table.view.duties["medicine"].holders
    lacking = (chance - table.view.duties["medicine"].odds.chance) // tuning.POINT
    table.give(doctor, "orientation", medicine=lacking).rig(places=places)
    assert true_odds(table.state, "medicine").chance == chance
    assert f"{doctor}: {verdict}" in " ".join(reason.text.en for reason in reckon(table.state).reasons)


def test_the_forecast_is_the_mornings_sum_without_the_hidden_cards():
    table = last_council()
    (doctor,), guess = table.view.duties["medicine"].holders, table.view.forecast
    assert table.give(doctor, "orientation", medicine=4).view.forecast == guess
    knowledge = table.rig(opened=dict.fromkeys(table.state.opened, TRAITS)).view.forecast
    assert morning(table).odds == knowledge != guess


def test_at_dawn_a_prized_tag_counts_in_full_once_and_a_flaw_every_time():
    table = last_council().shelter_with(tags={"medic": 2, "loud": -2})
    for player in ("Anna", "Boris"):
        table.give(player, "secret", tags=("medic",)).give(player, "health", tags=("loud",))
    assert sorted(reason.percent for reason in morning(table).odds.reasons if reason.tag) == [-10, -10, 5, 10]


def test_a_wound_can_still_kill_in_a_shelter_that_holds():
    table = last_council()
    table.rig(home=replace(table.state.home, wounded=("Anna", "Boris")))
    fates = morning(table, DEATH, SUCCESS, DEATH, SUCCESS).fates
    assert [fates[player].lived for player in ("Anna", "Boris", "Vera")] == [False, True, True]


def test_the_last_search_is_settled_after_the_last_council_so_a_gift_can_still_save_the_exiles():
    assert last_council().pay(*["supplies"] * 3).view.ending.refuge.lived == ("Egor", "Dasha", "Gleb")


def test_the_second_shelter_has_its_own_ending_and_is_harder_to_live_through():
    table = last_council().dice(SUCCESS, SUCCESS, SUCCESS, usual=FAILURE).pay(*["supplies"] * 3)
    ending = table.view.ending
    assert (ending.held, ending.refuge.lived) == (True, ("Egor",))
    assert table.outcome.winners == ("Anna", "Boris", "Vera", "Egor")
    *_, last_fate, afterword = (entry.text for entry in table.view.chronicle[-1].entries)
    assert (last_fate, afterword) == (list(ending.fates.values())[-1].text, ending.refuge.text)
    assert "Supplies from the shelter" in [reason.text.en for reason in ending.fates["Egor"].causes]


def test_the_dawn_does_not_describe_again_a_second_shelter_found_earlier():
    table = last_council()
    table.rig(camp=replace(table.state.camp, found=True))
    assert table.state.world.catastrophe.refuge.en not in morning(table).refuge.text.en


def test_a_fate_with_a_chance_names_all_that_it_adds_up_from():
    table = last_council().shelter_with(tags={"loud": -2, "medic": 1, "liar": -1})
    table.give("Egor", "skill", tags=("loud", "medic")).give("Egor", "build", tags=("liar",))
    table.rig(camp=replace(table.state.camp, found=True, gifts=(1,), stock=1, comfort=1))
    fate = morning(table).fates["Egor"]
    assert (len(fate.causes), sum(cause.percent for cause in fate.causes)) == (6, fate.chance)


def test_a_hopeless_exile_has_the_least_chance_and_it_is_not_listed_as_a_cause():
    table = last_council()
    table.rig(camp=replace(table.state.camp, found=True))
    table.do("Gleb", "line", line="harm")
    fate = morning(table).fates["Gleb"]
    assert (fate.chance, {cause.text.en: cause.percent for cause in fate.causes}) == (
        table.view.least_chance,
        {"All strength spent on revenge": -15},
    )


def test_the_card_that_a_fate_names_leads_its_causes_however_little_it_weighed():
    table = last_council().shelter_with(tags={"loud": -2, "liar": -2, "panicky": -2, "medic": 1})
    table.give("Anna", "health", tags=("loud", "liar", "panicky")).give("Anna", "build", tags=("medic",))
    fate = table.dice(usual=SUCCESS).set_gauges(5, 5, 5).move_on().view.ending.fates["Anna"]
    assert (fate.lived, fate.causes[0].trait, fate.causes[0].text.en in fate.text.en) == (True, "build", True)


def test_a_card_that_counts_in_two_ways_is_one_cause_of_a_fate():
    table = (
        last_council()
        .shelter_with(tags={"medic": 1, "cook": 2})
        .give("Anna", "build", tags=("medic", "cook"))
    )
    fate = table.dice(usual=SUCCESS).set_gauges(5, 5, 5).move_on().view.ending.fates["Anna"]
    assert [(cause.trait, cause.percent) for cause in fate.causes] == [("build", 15)]


def test_a_fate_says_at_which_duty_a_card_helped_and_never_thanks_one_that_also_hurt():
    table = at_night().quiet_night().quiet_night().exile_does("Egor", "deliver").quiet_night()
    duty, *_ = table.state.home.duties["Anna"]
    table.shelter_with(tags={"loud": -1}).give("Anna", "skill", **{duty: 1})
    table.give("Anna", "profession", tags=("loud",), **{duty: 3})
    (cause,) = table.dice(usual=SUCCESS).set_gauges(5, 5, 5).move_on().view.ending.fates["Anna"].causes
    assert (duty, cause.trait, cause.tag.en) == ("future", "skill", "the future")


def test_a_card_that_helped_at_a_failing_duty_is_not_listed_as_a_mere_burden():
    table = last_council().shelter_with(tags={"loud": -1})
    duty, *_ = table.state.home.duties["Anna"]
    table.give("Anna", "skill", **{duty: -6}).give("Anna", "profession", tags=("loud",), **{duty: 3})
    fate = table.dice(usual=SUCCESS).set_gauges(5, 5, 5).move_on().view.ending.fates["Anna"]
    assert (fate.lived, fate.causes) == (True, ())


def test_a_fallen_shelter_blames_no_card_that_also_helped():
    table = at_night().quiet_night().quiet_night().exile_does("Egor", "deliver").quiet_night()
    duty, *_ = table.state.home.duties["Anna"]
    table.shelter_with(tags={"loud": 2}).give("Anna", "skill", **{duty: -1}).give(
        "Anna", "build", **{duty: 1}
    )
    table.give("Anna", "profession", tags=("loud",), **{duty: -2})
    fate = table.dice(usual=FAILURE).set_gauges(0, 0, 0).move_on().view.ending.fates["Anna"]
    assert (fate.lived, [cause.trait for cause in fate.causes]) == (False, ["skill"])


def test_a_fallen_shelter_blames_no_card_for_a_duty_that_was_in_order():
    table = last_council()
    duty, *_ = table.state.home.duties["Anna"]
    table.give("Anna", "skill", **{duty: -1}).give("Anna", "profession", **{duty: 6})
    fate = table.dice(usual=DEATH).set_gauges(0, 0, 0).move_on().view.ending.fates["Anna"]
    assert (fate.lived, fate.causes) == (False, ())


def test_a_survivor_does_not_treasure_baggage_that_only_hindered():
    table = last_council().shelter_with(tags={"loud": -1}).give("Anna", "baggage", tags=("loud",))
    table.give("Anna", "build")
    fate = table.dice(usual=SUCCESS).set_gauges(5, 5, 5).move_on().view.ending.fates["Anna"]
    assert fate.text.en.endswith("Not even the baggage proved fatal: “Anna's special baggage”.")


def test_the_chronicle_opens_with_the_catastrophe_and_the_shelter():
    view = at_night().to_dawn().view
    first, second, *_ = view.chronicle[0].entries
    assert view.catastrophe.story.ru in first.text.ru
    assert view.shelter.story.ru in second.text.ru


def test_if_everyone_inside_dies_the_exiles_play_the_nights_out_and_no_council_meets():
    table = at_night().exile_does("Egor", "deliver").dice(SUCCESS, DEATH, DEATH, DEATH).quiet_night()
    assert (table.view.inside, table.view.night, table.view.awaited) == ((), 2, ("Egor", "Dasha", "Gleb"))
    ending = table.to_dawn().view.ending
    assert (ending.held, ending.grade, table.told("decided")) == (False, "ruin", [])
    assert (ending.odds.chance, ending.odds.reasons) == (0, ())


def test_jobs_done_to_an_empty_shelter_say_once_a_night_that_it_is_empty():
    table = at_night().exile_does("Egor", "deliver").dice(SUCCESS, DEATH, DEATH, DEATH).quiet_night()
    assert "Nobody is left" not in table.state.camp.outcomes["Egor"].text.en
    table.exile_does("Egor", "deliver").exile_does("Dasha", "deliver").to_dawn()
    night = table.view.chronicle[2].entries
    assert [entry.players for entry in night if "Nobody is left" in entry.text.en] == [("Egor",)]


def test_at_dawn_all_dossiers_and_lines_open_and_the_chronicle_tells_who_secretly_did_what():
    table = at_night().exile_does("Gleb", "steal").quiet_night()
    assert table.view.chronicle == ()
    view = table.to_dawn().view
    assert all(set(dossier) == set(TRAITS) for dossier in view.dossiers.values())
    assert view.ending.fates["Gleb"].line == "harm"
    assert [chapter.title.en for chapter in view.chronicle] == [
        "The selection",
        "Night 1",
        "Night 2",
        "Night 3",
        "Dawn",
    ]
    secrets = [entry.text.en for entry in view.chronicle[1].entries if entry.secret]
    assert any(text.fill(name="Gleb").en in " ".join(secrets) for text in decks.jobs()["steal"].won)


def test_the_chronicle_sets_each_common_task_before_it_tells_how_that_went():
    table = at_night().quiet_night().quiet_night().to_dawn()
    for night, incident in zip(table.view.chronicle[1:4], table.state.incidents, strict=True):
        assert incident.task.call.ru in night.entries[1].text.ru


def test_a_card_that_helps_every_night_is_thanked_once():
    table = at_night()
    table.give("Anna", "profession", fix=3, gather=3, defend=3, **dict.fromkeys(DUTIES, 3))
    table.rig(opened={**table.state.opened, "Anna": ("profession",)})
    card = table.state.dossiers["Anna"].cards["profession"].text.en
    *nights, _ = table.quiet_night().quiet_night().quiet_night().to_dawn().view.chronicle
    assert sum(card in entry.text.en for night in nights for entry in night.entries) == 1


def test_a_failing_duty_says_when_its_keeper_has_others_too():
    table = at_night()
    split = {"Anna": DUTIES[:3], "Boris": DUTIES[3:4], "Vera": DUTIES[4:]}
    reasons = table.rig(home=replace(table.state.home, duties=split)).view.forecast.reasons
    assert [reason.text.en.split(" (")[0] for reason in reasons[3:8]] == [
        "Anna: provisions on the side, in a rush",
        "Anna: repair in snatches, short of hands",
        "Anna: medicine part-time, by appointment",
        "Boris: defence rests on luck",
        "Vera: the future is foggy",
    ]


def test_the_reckoning_lists_an_empty_gauge_too():
    odds = morning(last_council().set_gauges(0, 3, 0)).odds
    assert [(reason.text.en, reason.percent) for reason in odds.reasons[:3]] == [
        ("Supplies: 0 of 5", 0),
        ("Safety: 3 of 5", 12),
        ("Morale: 0 of 5", 0),
    ]
    assert odds.chance == min(100, odds.base + sum(reason.percent for reason in odds.reasons))


def test_the_reckoning_lists_a_duty_that_is_exactly_at_par():
    table = last_council()
    (doctor,) = table.view.duties["medicine"].holders
    table.rig(places=7)  # where par is a whole number of points
    lines = {
        (reason.text.en.split(" (")[0], reason.percent)
        for points in range(4, 9)
        for reason in reckon(table.give(doctor, "orientation", medicine=points).state).reasons
    }
    assert (f"{doctor}: so-so on medicine", 0) in lines


def test_awards_come_from_what_really_happened():
    past_the_watch = (*[SUCCESS] * 4, *[DEATH] * len(DUTIES))
    table = at_night().exile_does("Gleb", "steal").dice(*past_the_watch).quiet_night().to_dawn()
    feats = [(player, award.id) for player, award in table.outcome.feats]
    assert [award for player, award in feats if player == "Gleb"] == ["bunker_harm"]
    assert [player for player, award in feats if award == "bunker_volunteer"] == ["Anna"]


def test_nobody_who_was_voted_out_in_the_end_is_called_unsinkable():
    table = voting().vote(Anna="Egor", Boris="Egor", Vera="Egor", Gleb="Anna", Dasha="Gleb", Egor="Anna")
    assert ("Gleb", "unsinkable") in table.state.feats
    table.to_ballot().vote_out("Gleb")
    assert {player for player, _ in table.state.feats} == {"Anna"}


def test_nothing_befalls_an_empty_shelter_and_nobody_is_called_to_volunteer():
    table = at_night().dice(DEATH, DEATH, DEATH).quiet_night()
    assert (table.view.night, table.view.tonight.task) == (2, None)
    *_, second, third, _ = table.to_dawn().view.chronicle
    assert [event.night for event in table.told("night_fell")] == [1]
    assert [chapter.title.en for chapter in (second, third)] == ["Night 2", "Night 3"]
    assert all("dark and silent" in chapter.entries[0].text.en for chapter in (second, third))
