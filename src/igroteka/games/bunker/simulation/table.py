"""A table of bots with no room around it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from igroteka.engine import Command, Context, Offer, PlayerId, Table, find_offer
from igroteka.games.bunker import BUNKER
from igroteka.games.bunker.faces import Ending
from igroteka.games.bunker.state import Dawn, Match, Settings
from igroteka.games.bunker.view.private_types import BunkerMe
from igroteka.games.bunker.view.public_types import BunkerView

Policy = Callable[[BunkerView, BunkerMe, Sequence[Offer], Random], Command | None]


@dataclass
class BotTable:
    match: Match
    ctx: Context  # one for the whole game, so that it gathers every event

    @classmethod
    def deal(cls, players: int, seed: str, names: Sequence[str] = ()) -> "BotTable":
        seats = {f"p{seat}": names[seat] if names else f"p{seat}" for seat in range(players)}
        table = Table(names=seats, players=tuple(seats), host=None, bots=frozenset(seats))
        ctx = Context(table, now=0, rng=Random(seed))
        return cls(BUNKER.start(Settings(), (), ctx), ctx)

    def fork(self, seed: str) -> "BotTable":
        """The same game from here on, with its own chance."""
        return BotTable(self.match, Context(self.ctx.table, now=0, rng=Random(seed)))

    def views(self, policy: Policy) -> Iterator[BunkerView]:
        """Play on to dawn, showing the table before each move."""
        while not isinstance(self.match.phase, Dawn):
            view = BUNKER.view(self.match, self.ctx.table)
            yield view
            if not any(self._move(player, view, policy) for player in self._may_move(view)):
                raise RuntimeError(f"Nobody moves in the phase {view.phase}")

    def play_until(self, phase: str, policy: Policy) -> "BotTable":
        next((view for view in self.views(policy) if view.phase == phase), None)
        return self

    def finish(self, policy: Policy) -> Ending:
        return self.play_until("dawn", policy).ending

    @property
    def ending(self) -> Ending:
        assert isinstance(self.match.phase, Dawn)
        return self.match.phase.ending

    def _may_move(self, view: BunkerView) -> tuple[PlayerId, ...]:
        proposal = view.selection.proposal if view.selection else None
        return (*self.match.camp.scouts, *(proposal.unanswered if proposal else ()), *view.awaited)

    def _move(self, player: PlayerId, view: BunkerView, policy: Policy) -> bool:
        offers = BUNKER.offers(self.match, player, self.ctx.table)
        command = policy(view, BUNKER.private(self.match, player, self.ctx.table), offers, self.ctx.rng)
        if command is None:
            return False
        if find_offer(offers, command) is None:
            raise RuntimeError(f"{command} is not on offer")
        self.match = BUNKER.play(self.match, player, command, self.ctx)
        return True
