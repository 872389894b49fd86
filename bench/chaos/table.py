"""One game, with a check on every move.

A table makes one move of the game at a time, with chat beside it, and no clock runs out. So between moves
every seat's view of the game must stand still, whatever is killed or repeated.
"""

import asyncio
import re
from collections import deque
from functools import partial
from uuid import uuid4

import msgspec

from bench.chaos.phone import Fault, Phone, insist
from igroteka.rooms.commands import ROOM_COMMANDS
from igroteka.rooms.limits import MESSAGES_KEPT

SETTINGS = {"spy": {"rounds": 3, "round_seconds": 1800}, "bunker": {}}
NAMES = ("Аня", "Борис", "Вера", "Глеб", "Даша", "Егор")
LONGEST_GAME = 2000  # moves
SERVER_TIMES = re.compile(rb'"(starts_at|ends_at)":\d+')  # an outage shifts them


def position(view):
    return SERVER_TIMES.sub(b"", msgspec.json.encode([view["game"], view["me"]], order="sorted"))


def positions(views):
    return [position(view) for view in views]


def open_moves(views):
    """Pairs of a seat and an offer. `move_on` is left out, since it comes and goes with who is online."""
    return [
        (seat, offer)
        for seat, view in enumerate(views)
        for offer in view["offers"]
        if offer["command"]["type"] not in {*ROOM_COMMANDS, "move_on"}
    ]


def fill_in(offer, rng):
    return {**offer["command"], **{key: rng.choice(values) for key, values in offer["choose"].items()}}


class Table:
    def __init__(self, network):
        self._network, self._rng, self._figures = network, network.rng, network.figures
        self._phones = []
        self._views = []  # as of the last acknowledged move
        self._said = []
        self._acknowledged = deque(maxlen=20)
        self._kills_seen = 0

    async def play(self, game):
        self._figures[f"{game} games started"] += 1
        try:
            await self._sit_down()
            await self._move(0, {"type": "start", "game": game, "settings": SETTINGS[game]}, is_due=True)
            await self._play_to_the_end()
            for seat, phone in enumerate(self._phones):
                if phone.has_socket:
                    await insist(partial(self._socket_agrees, seat), "a socket shows another game than HTTP")
        finally:
            await asyncio.gather(*(phone.hang_up() for phone in self._phones))
        self._figures[f"{game} games finished"] += 1

    async def _sit_down(self):
        request = self._network.request
        code = (await insist(partial(request, "", {}), "a new room"))["code"]
        for name in NAMES[: self._rng.randint(4, len(NAMES))]:
            seat = await insist(
                partial(request, f"/{code}/players", {"name": name, "key": uuid4().hex}), name
            )
            self._phones.append(Phone(self._network, code, seat["token"], has_socket=self._chance(0.7)))
        self._views = await self._look()

    async def _play_to_the_end(self):
        for _ in range(LONGEST_GAME):
            if self._kills_seen != self._figures["kills"]:
                await self._expect_no_change("lost: the game is not as it was before a kill")
            if self._chance(0.15):
                await self._repeat(*self._rng.choice(self._acknowledged))
            if self._views[0]["room"]["finished"]:
                return
            if not (moves := open_moves(self._views)):
                break
            await self._make_one_of(moves)
        raise Fault("stuck: the game does not end")

    async def _make_one_of(self, moves):
        due = [move for move in moves if move[1]["due"]]
        seat, offer = self._rng.choice(due if due and self._chance(0.7) else moves)
        order = await self._move(seat, fill_in(offer, self._rng), is_due=offer["due"])
        # A vote is changed, and then the first one arrives again: obeying it would change the vote back.
        if self._chance(0.5) and (same := self._offer_for(seat, order["command"])):
            await self._move(seat, fill_in(same, self._rng), is_due=same["due"])
            await self._repeat(seat, order)

    async def _move(self, seat, command, *, is_due):
        before, order = positions(self._views), {"id": uuid4().hex, "command": command}
        (promised, landed), _ = await asyncio.gather(self._deliver(seat, order, before), self._chat(seat))
        self._views = await self._look()
        after = positions(self._views)
        if after[seat] != promised or (is_due and after == before):
            raise Fault(f"lost: {command} was acknowledged, and is not there")
        if landed and landed != after:
            raise Fault(f"lost or doubled: the game changed both before and after {command} was sent again")
        self._check_chat(self._views)
        self._acknowledged.append((seat, order))
        self._figures["game moves"] += 1
        return order

    async def _deliver(self, seat, order, before):
        """The mover's position as acknowledged, and everyone's if the move was there before that."""
        landed = None

        async def try_again():
            nonlocal landed
            if not landed and positions(await self._look()) != before:
                landed = positions(await self._look())  # it may have landed halfway through the first look
                self._figures["game moves stored but unanswered"] += 1
            return await self._phones[seat].send(order)

        view = await self._send_badly(self._phones[seat], order) or await insist(try_again, order)
        return position(view), landed

    async def _send_badly(self, phone, order):
        if self._chance(0.1):
            self._figures["commands delayed"] += 1
            await asyncio.sleep(self._rng.uniform(0, 0.1))
        if self._chance(0.08):
            asyncio.get_running_loop().call_later(self._rng.uniform(0, 0.004), phone.cut)
        if self._chance(0.1):
            self._figures["commands sent twice at once"] += 1
            return (await asyncio.gather(phone.send(order), phone.post(order)))[0]
        return await phone.send(order)

    async def _chat(self, mover):
        if len(self._said) == MESSAGES_KEPT or not self._chance(0.4):
            return
        seat = self._rng.choice([seat for seat in range(len(self._phones)) if seat != mover])
        phone, text = self._phones[seat], f"Реплика {len(self._said)}"
        order = {"id": uuid4().hex, "command": {"type": "say", "channel": "all", "text": text}}
        if not await self._send_badly(phone, order):
            await insist(partial(phone.send, order), order)
        self._said.append(text)
        self._acknowledged.append((seat, order))
        self._figures["chat messages"] += 1

    def _offer_for(self, seat, command):
        offers = self._views[seat]["offers"]
        return next((offer for offer in offers if offer["command"].items() <= command.items()), None)

    async def _repeat(self, seat, order):
        await insist(partial(self._phones[seat].send, order), order)
        self._figures["commands repeated later"] += 1
        await self._expect_no_change(f"lost or doubled: the game changed when {order} was repeated")

    async def _expect_no_change(self, complaint):
        self._kills_seen = self._figures["kills"]
        views = await self._look()
        if positions(views) != positions(self._views):
            raise Fault(complaint)
        self._check_chat(views)

    def _check_chat(self, views):
        for view in views:
            if (heard := [message["text"] for message in view["chat"]]) != self._said:
                raise Fault(f"lost or doubled: the chat ends {heard[-3:]}, and should end {self._said[-3:]}")

    async def _socket_agrees(self, seat):
        shown, view = await self._phones[seat].shown(), self._views[seat]
        return shown and (position(shown), shown["chat"]) == (position(view), view["chat"])

    async def _look(self):
        return await asyncio.gather(*(phone.view() for phone in self._phones))

    def _chance(self, share):
        return self._rng.random() < share
