import re
from collections import Counter
from itertools import permutations
from string import Formatter

import pytest
from msgspec import Struct
from msgspec.structs import astuple

from igroteka.engine import LANGUAGES, Text
from igroteka.games.bunker import BUNKER, decks
from igroteka.games.bunker.selection.findings import redeemed
from igroteka.games.bunker.simulation import policies
from igroteka.games.bunker.simulation.table import BotTable
from igroteka.games.bunker.terms import GAUGES, TRAITS
from igroteka.games.bunker.words import WORDS
from tests.games.bunker.table import BunkerTable

CARDS = [card for deck in (*TRAITS, "temperament") for card in decks.traits(deck)]
SITUATIONS = [*decks.catastrophes(), *decks.shelters(), *decks.findings(), *decks.incidents()]
LEAST = {
    "profession": 160, "baggage": 100, "health": 80, "skill": 80, "secret": 80, "phobia": 60, "bio": 40,
    "build": 24, "catastrophe": 25, "shelter": 15, "finding": 40, "event": 60, "scarlet": 12,
}  # fmt: skip
LONGEST = [
    (CARDS, {"text": 60}),
    (decks.catastrophes(), {"name": 32, "story": 240, "refuge": 140, "endings": 200}),
    (decks.shelters(), {"name": 32, "story": 180}),
    (decks.findings(), {"title": 36, "story": 200, "question": 80, "neglect": 140}),
    ([answer for card in decks.findings() for answer in card.answers], {"text": 48, "result": 140}),
    (
        decks.incidents(),
        {"title": 36, "story": 200, "won": 140, "lost": 140, "wound": 120, "death": 120, "task": 140},
    ),
]


def texts(value):
    match value:
        case Text():
            yield value
        case Struct():
            yield from texts(astuple(value))
        case dict():
            yield from texts(list(value.values()))
        case list() | tuple():
            for item in value:
                yield from texts(item)


def slots(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


WRITTEN = [
    *texts([CARDS, SITUATIONS, decks.tags(), decks.powers(), decks.scarlet()]),
    *texts([decks.jobs(), decks.scouting(), decks.narration()]),
]


@pytest.mark.parametrize(("deck", "least"), LEAST.items())
def test_the_decks_last_for_many_evenings(deck, least):
    assert BUNKER.census()[deck] >= least


def test_every_tag_is_carried_and_asked_for_and_nothing_names_an_unknown_one():
    assert {tag for card in CARDS for tag in card.tags} == decks.tags().keys()
    assert {tag for situation in SITUATIONS for tag in situation.tags} == decks.tags().keys()
    ventures = (*decks.jobs().values(), *decks.scouting().values())
    assert {tag for venture in ventures for tag in venture.tags} <= decks.tags().keys()
    assert {name for card in CARDS for name in card.excludes} <= {*decks.tags(), *(card.id for card in CARDS)}


def test_both_languages_are_complete_and_fill_the_same_slots():
    for text in (*WRITTEN, *(Text(phrase.ru, phrase.en) for phrase in WORDS.phrases.values())):
        assert slots(text.ru) == slots(text.en), text
        assert not re.search("[а-яё]", text.en, re.IGNORECASE), text
    assert [text for text in WRITTEN if not re.search("[а-яё]", text.ru, re.IGNORECASE) or not text.en] == []


def test_an_event_names_only_the_one_it_hurts():
    for event in decks.incidents():
        assert slots(event.wound.ru) == slots(event.death.ru) == {"name"}, event.id
        assert not any(slots(text.ru) for text in texts([event.story, event.won, event.lost, event.task]))


@pytest.mark.parametrize(("cards", "limits"), LONGEST)
def test_texts_fit_a_television(cards, limits):
    for field, limit in limits.items():
        found = texts([getattr(card, field) for card in cards])
        assert [text for text in found if max(len(text.ru), len(text.en)) > limit] == []


def test_nothing_is_duplicated():
    assert repeated(card.id for card in (*CARDS, *SITUATIONS)) == []
    for lang in LANGUAGES:
        assert repeated(text[lang].casefold() for text in texts([CARDS, SITUATIONS, decks.narration()])) == []


def test_every_finding_and_event_has_a_picture_of_its_own():
    assert repeated(card.icon for card in (*decks.findings(), *decks.incidents())) == []


def test_orientation_and_temperament_carry_no_modifier_and_only_a_bio_has_an_age():
    assert not any(
        card.aptitudes or card.tags for card in decks.traits("orientation") + decks.traits("temperament")
    )
    assert tuple(card for card in CARDS if card.age is not None) == decks.traits("bio")


def test_each_shelter_changes_a_rule_or_a_tags_worth():
    for shelter in decks.shelters():
        assert shelter.tags or shelter.rule, shelter.id
        assert sum(shelter.gauges[gauge] for gauge in GAUGES) == 9, shelter.id


def test_each_finding_changes_something_and_has_two_answers_that_cost_differently():
    for finding in decks.findings():
        assert finding.tags or finding.gauges or finding.places, finding.id
        assert finding.answers[0].cost != finding.answers[1].cost, finding.id
        assert all(answer.cost != answer.gain for answer in finding.answers), finding.id
    assert 3 * sum(bool(redeemed(finding) or finding.places) for finding in decks.findings()) >= len(
        decks.findings()
    )


def test_a_dossier_never_contradicts_itself():
    for seed in range(30):
        for dossier in BunkerTable(16, seed=seed, gentle=seed % 2 == 0).state.dossiers.values():
            cards = [card for trait, card in dossier.cards.items() if trait != "baggage"]
            assert all(card.min_age <= dossier.cards["bio"].age <= card.max_age for card in cards)
            for card, other in permutations(cards, 2):
                opposed = {opposite for tag in card.tags for opposite in decks.tags()[tag].opposes}
                assert opposed.union(card.excludes).isdisjoint((other.id, *other.tags)), (card.id, other.id)


@pytest.mark.parametrize("gentle", [False, True])
def test_five_games_in_a_row_repeat_no_catastrophe_finding_event_or_profession(gentle):
    seen, met = None, []
    for seed in range(5):
        table = BunkerTable(8, seed=seed, seen=seen, gentle=gentle)
        met += [
            table.view.catastrophe.id,
            *(table.card(player, "profession") for player in table.view.inside),
        ]
        table.all_ready().to_duties().to_dawn()
        met += [*table.state.findings, *(event.id for event in table.state.incidents)]
        seen = table.seen
    assert repeated(met) == []


def test_one_dawn_never_repeats_a_sentence_even_with_other_names_and_cards():
    for seed in range(8):
        ending = BotTable.deal(16, str(seed)).finish(policies.at_random)
        patterns = [re.sub(r"p\d+|«.*?»", "_", fate.text.ru) for fate in ending.fates.values()]
        assert (
            repeated(
                sentence for text in patterns for sentence in re.findall(r"[^.]*_[^.]*", text) if sentence
            )
            == []
        )
