"""A room with no server around it. People are called by name."""

from random import Random
from uuid import uuid4

import pytest

from igroteka.engine import SECOND, Refusal
from igroteka.engine.codec import render
from igroteka.rooms import bots, commands, hosting, schedule, seating
from igroteka.rooms.room import Moment, Room
from igroteka.rooms.view import Views


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


class Party:
    def __init__(self, *names, room=None, seed=0, now=1_000_000):
        self.room = room or Room(code="123456", salt="salt", screens=())
        self.now = now
        self.rng = Random(seed)
        for name in names:
            self.join(name)

    @property
    def moment(self):
        return Moment(self.now, self.rng)

    def change(self, change):
        self.room = bots.wake(change(schedule.catch_up(self.room, self.moment), self.moment), self.moment)

    def id(self, name):
        return next(seat.id for seat in self.room.seats if name in (seat.name, seat.id))

    def join(self, name, key=None):
        self.change(lambda room, moment: seating.join(room, name, key or uuid4().hex, moment))
        self.set_online(self.room.online | {self.room.seats[-1].id})

    def set_online(self, players):
        self.change(lambda room, moment: hosting.mark_present(room, "node", players, {}, moment.now))

    def drop(self, name):
        self.set_online(self.room.online - {self.id(name)})

    def view(self, name=None):
        return Views(self.room).of(name and self.id(name))

    def bytes_for(self, name):
        return render(self.view(name), "ru")

    def offers(self, name, kind=None):
        return [offer for offer in self.view(name).offers if kind in (None, offer.type)]

    def send(self, name, command, command_id=None):
        player, command_id = self.id(name), command_id or uuid4().hex
        self.change(lambda room, moment: commands.handle(room, player, command_id, command, moment))

    def do(self, name, kind, **fields):
        offered = self.offers(name, kind)
        self.send(name, {**(offered[0].command if offered else {"type": kind}), **fields})

    def wait(self, *, seconds):
        until = self.now + round(seconds * SECOND)
        while (deadline := schedule.deadline(self.room)) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            self.room = schedule.tick(self.room, self.moment)
        self.now = until

    def start_talk(self, **settings):
        self.do(self.room.host, "start", game="spy", settings=settings)
        self.do(self.room.host, "move_on")
        return self

    def step(self):
        """One due move at random, or else a wait for the clock. Spy's search ends at the host's word."""
        views = Views(self.room)
        moves = [(seat.id, offer) for seat in self.room.seats for offer in views.of(seat.id).offers]
        due = [(player, offer) for player, offer in moves if offer.due or offer.type == "end_search"]
        if due:
            player, offer = self.rng.choice(due)
            self.send(player, offer.pick_at_random(self.rng))
        else:
            self.wait(seconds=(schedule.deadline(self.room) - self.now) / SECOND)

    def play_to_the_end(self):
        for _ in range(3000):
            if self.room.finished:
                return
            self.step()
        raise AssertionError("the game does not end")


def four():
    return Party("Anna", "Boris", "Vera", "Gleb")
