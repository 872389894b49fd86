import json

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from igroteka.engine.codec import render
from igroteka.server.patch import diff
from tests.server.harness import apply_patch


class Pair(Struct, frozen=True, rename="upper"):
    left: object
    right: object


VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from("abc"), inner)
        | st.builds(Pair, inner, inner)
    ),
    max_leaves=12,
)


def as_json(value):
    return json.loads(render(value, "ru"))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(VALUES, VALUES)
def test_a_patch_turns_the_old_view_into_the_new(old, new):
    steps, view = [], as_json({"game": old})
    diff(old, new, ("game",), steps)
    apply_patch(view, as_json(steps))
    assert view == as_json({"game": new})


def test_a_log_sends_only_its_new_items():
    steps = []
    diff(tuple(range(100)), tuple(range(1, 101)), ("chat",), steps)
    assert steps == [(("chat",), 1, (100,))]
