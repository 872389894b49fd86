"""Short runs of the chaos command, and proof that it notices a broken server."""

import asyncio
import json
import re

import pytest
from click.testing import CliRunner

from bench.chaos.__main__ import main
from bench.chaos.run import run
from bench.chaos.servers import ForkedServer
from tests.cluster.sabotage import double_chat, double_game_moves, forget_game_moves


@pytest.mark.parametrize("nodes", [1, 2])
def test_no_move_is_lost_or_doubled_and_every_game_finishes(nodes):
    result = CliRunner().invoke(main, f"--nodes {nodes} --kills 5 --tables 2", catch_exceptions=False)
    figures = json.loads(result.stdout)
    assert (result.exit_code, figures["faults"]) == (0, [])
    assert figures["kills"] >= 5
    for game in ("spy", "bunker"):
        assert figures[f"{game} games finished"] == figures[f"{game} games started"] > 0


@pytest.mark.parametrize(
    ("sabotage", "kills", "complaint"),
    [
        (forget_game_moves, 30, "lost|not_on_offer"),  # or a move is refused, since its turn was lost
        (double_game_moves, 0, "doubled: the game|is not there"),
        (double_chat, 0, "the chat"),
    ],
)
def test_a_broken_server_is_caught(sabotage, kills, complaint, tmp_path):
    with ForkedServer(tmp_path, "--no-rate-limits", sabotage=sabotage) as server:
        _, faults = asyncio.run(run([server], kills=kills, tables=2, games=["bunker"]))
    assert any(re.search(complaint, found) for found in faults), faults
