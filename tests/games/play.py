"""A game on a bare table, with no room around it: for story tests and the conformance suite."""

from random import Random

import msgspec
from msgspec.structs import replace

from igroteka.engine import SECOND, Context, Table, find_offer
from igroteka.engine.codec import render

NAMES = (
    "Anna", "Boris", "Vera", "Gleb", "Dasha", "Egor", "Zhanna", "Zakhar",
    "Inna", "Kirill", "Lida", "Misha", "Nina", "Oleg", "Polina", "Roman",
)  # fmt: skip


class NotOnOffer(Exception):
    pass


class Play:
    """Players' ids are their names, and the first is the host."""

    def __init__(self, game, players, *, seed=0, own_packs=(), seen=None, **settings):
        players = NAMES[:players] if isinstance(players, int) else tuple(players)
        self.game = game
        self.table = Table(names={name: name for name in players}, players=players, host=players[0])
        self.now = 0
        self.rng = Random(seed)
        self.seen = seen or {}
        self.events = []
        self._step(lambda ctx: game.start(msgspec.convert(settings, game.settings_type), own_packs, ctx))

    def _step(self, change):
        ctx = Context(self.table, self.now, self.rng, self.seen)
        self.state = change(ctx)
        self.seen = ctx.seen
        self.events += [event for event, _ in ctx.events]

    @property
    def view(self):
        return self.game.view(self.state, self.table)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    def me(self, player):
        return self.game.private(self.state, player, self.table)

    def offers(self, player, kind=None):
        offers = self.game.offers(self.state, player, self.table)
        return [offer for offer in offers if kind in (None, offer.type)]

    def bytes_for(self, viewer, lang="ru"):
        """All that the game gives a player's phone, or a screen (None)."""
        private = () if viewer is None else (self.me(viewer), self.offers(viewer))
        return render((self.view, *private), lang)

    def send(self, player, command):
        if find_offer(self.offers(player), command) is None:
            raise NotOnOffer(f"{player}: {command}")
        self._step(lambda ctx: self.game.play(self.state, player, command, ctx))

    def do(self, player, kind, **fields):
        """Make a move in the turn that is open now."""
        for offer in self.offers(player, kind):
            if offer.admits(command := {**offer.command, **fields}):
                return self.send(player, command)
        raise NotOnOffer(f"{player}: {kind} {fields}")

    def wait(self, *, seconds):
        until = self.now + round(seconds * SECOND)
        while (deadline := self.game.deadline(self.state)) is not None and deadline <= until:
            self.now = deadline
            self._step(lambda ctx: self.game.expire(self.state, ctx))
        self.now = until

    def arrive(self, player):
        names = {**self.table.names, player: player}
        self.table = replace(self.table, names=names, players=(*self.table.players, player))
        self._step(lambda ctx: self.game.arrive(self.state, ctx))

    def drop(self, player):
        self.table = replace(self.table, offline=self.table.offline | {player})

    def leave(self, player):
        names = {other: name for other, name in self.table.names.items() if other != player}
        players = tuple(other for other in self.table.players if other != player)
        host = self.table.host if self.table.host != player else next(iter(names), None)
        self.table = replace(self.table, names=names, players=players, host=host)
        self._step(lambda ctx: self.game.leave(self.state, player, ctx))
