"""Every byte that each device receives in whole games, over both transports, holds no secret of another's."""

import asyncio
import json
from random import Random

import pytest
from msgspec.structs import replace

from igroteka.engine.codec import render
from igroteka.rooms.view import Views
from tests.games.bunker import secrets as bunker_secrets
from tests.games.play import NAMES
from tests.games.spy import secrets as spy_secrets
from tests.server.harness import eventually, serving

REDEAL = {"spy": spy_secrets.redeal, "bunker": bunker_secrets.redeal}
EXILES_MOVES = ("line", "job", "plan", "scout")


class Tapped:
    """A device with a socket and HTTP at once."""

    def __init__(self, device, line):
        self.device, self.line = device, line
        self.tag = None

    async def listen(self):
        """All that has reached it since the last time."""
        frames = await self.line.catch_up()
        reply = await self.device.request("view", **({"If_None_Match": self.tag} if self.tag else {}))
        self.tag = reply.headers["ETag"]
        if reply.status == 200:
            assert reply.json == self.line.view, "the patches and HTTP disagree"
        return frames, reply.body


async def seat_table(site, game, size, **settings):
    site.hall.node._rng = Random(size)
    screen, host, *guests = await site.make_room(*NAMES[:size])
    await host.do("start", game=game, settings=settings)
    devices = (screen, host, *guests, await screen.join("Latecomer"))
    return [Tapped(device, await device.connect()) for device in devices]


def next_move(taps, rng):
    moves = [
        (tap, offer)
        for tap in taps
        for offer in tap.device.live.views.of(tap.device.id).offers
        if "at" in offer.command and offer.type != "move_on"
    ]
    due = [move for move in moves if move[1].due]
    return rng.choice(due if due and rng.random() < 0.7 else moves)


@pytest.mark.parametrize(("game", "settings"), [("spy", {"rounds": 3}), ("bunker", {})])
async def test_what_a_device_receives_would_be_the_same_under_any_other_deal(tmp_path, game, settings):
    rng = Random(1)
    async with serving(tmp_path, rate_limits=False) as site:
        taps = await seat_table(site, game, 5, **settings)
        live = taps[0].device.live
        while not live.room.finished:
            for tap in taps:
                frames, body = await tap.listen()
                state = REDEAL[game](live.room.state, tap.device.id, rng)
                innocent = Views(replace(live.room, state=state)).of(tap.device.id)
                assert tap.line.view == json.loads(render(innocent, "ru"))
                # A frame is there only if the view changed, and holds nothing but the way to the new one.
                assert len(frames) <= bool(body)
                for frame in frames:
                    assert _is_part_of(tap.line.view, json.loads(frame)["patch"])
            tap, offer = next_move(taps, rng)
            assert (await tap.device.send(offer.pick_at_random(rng))).status == 200


async def test_a_secret_move_sends_nothing_to_anyone_else_and_ends_no_long_poll(tmp_path):
    rng, tried = Random(2), set()
    async with serving(tmp_path, rate_limits=False) as site:
        taps = await seat_table(site, "bunker", 8)
        screen, live = taps[0], taps[0].device.live
        while not live.room.finished:
            tap, offer = next_move(taps, rng)
            command, outside = offer.pick_at_random(rng), live.views.game.outside
            if tap.device.id in outside and rng.random() < 0.2:
                command = {"type": "say", "channel": "exiles", "text": "тсс"}
            elif offer.due or not _is_secret(command):
                await tap.device.send(command)
                continue
            entitled = outside if tap.device.id in outside else (tap.device.id,)
            others = [other for other in taps if other.device.id not in entitled]
            await asyncio.gather(*(other.listen() for other in others))
            poll = asyncio.create_task(screen.device.request("view?wait=20", If_None_Match=screen.tag))
            await eventually(lambda: live._waiters)
            assert (await tap.device.send(command)).status == 200
            assert await asyncio.gather(*(other.listen() for other in others)) == [([], b"")] * len(others), (
                command
            )
            assert not poll.done()
            await taps[1].device.say("дальше")
            assert "тсс" not in (await poll).body.decode()
            tried.add(command.get("power", command["type"]))
    assert tried >= {"vote", "shield", "cancel", "say", "scout", "line", "job", "plan"}


def _is_secret(command):
    return command["type"] in ("vote", "voice", *EXILES_MOVES) or command.get("power") in ("shield", "cancel")


def _is_part_of(view, change):
    match change:
        case []:
            return True
        case [value]:
            return value == view
        case [before, _, after]:
            return all(item in view for item in before + after)
        case dict():
            keyed = {str(at): item for at, item in enumerate(view)} if isinstance(view, list) else view
            return all(_is_part_of(keyed.get(key), inner) for key, inner in change.items())
    return change == view
