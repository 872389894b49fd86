import re

import pytest

from igroteka.engine import LANGUAGES
from igroteka.games.spy import locations
from igroteka.games.spy.state import Settings

LOCATIONS = locations.built_in(Settings())
QUESTIONS = [question.text for question in locations.questions()]


def test_there_are_enough_locations_and_each_pack_alone_fills_the_list():
    assert len(LOCATIONS) >= 100
    assert {"hospital", "school", "airport"} <= {place.id for place in LOCATIONS}
    assert all(label.size > locations.CANDIDATES for label in locations.pack_labels())


def test_no_two_locations_share_an_id_or_an_icon():
    assert (
        len({place.id for place in LOCATIONS}) == len({place.icon for place in LOCATIONS}) == len(LOCATIONS)
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_names_roles_and_questions_are_distinct_and_fit(lang):
    assert len({place.name[lang].casefold() for place in LOCATIONS}) == len(LOCATIONS)
    for place in LOCATIONS:
        assert len(place.name[lang]) <= 22
        assert len({role[lang] for role in place.roles}) == len(place.roles) == 11
        assert max(len(role[lang]) for role in place.roles) <= 34
    assert len({question[lang] for question in QUESTIONS}) == len(QUESTIONS) >= 80
    assert max(len(question[lang]) for question in QUESTIONS) <= 80


def test_every_text_is_in_both_languages():
    for text in (*QUESTIONS, *(text for place in LOCATIONS for text in (place.name, *place.roles))):
        assert re.search("[а-я]", text.ru, re.IGNORECASE), text
        assert not re.search("[а-я]", text.en, re.IGNORECASE), text
