import json

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from igroteka.engine.codec import render
from igroteka.server.patch import change
from tests.server.harness import patched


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
    assert patched(as_json(old), as_json(change(old, new))) == as_json(new)


def test_a_log_sends_only_its_new_items():
    assert as_json(change(tuple(range(100)), tuple(range(1, 101)))) == [[], 1, [100]]


def test_a_list_that_changes_at_its_front_keeps_its_end():
    assert as_json(change(["a", "b", "c", "d"], ["e", "c", "d"])) == [["e"], 2, []]
