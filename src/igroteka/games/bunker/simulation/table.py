"""A table of bots with no room around it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from igroteka.engine import Command, Context, Offer, Table, find_offer
from igroteka.games.bunker import BUNKER
from igroteka.games.bunker.faces import Ending
from igroteka.games.bunker.rules import awaited
from igroteka.games.bunker.state import Dawn, Match, Settings
from igroteka.games.bunker.view.private_types import BunkerMe
from igroteka.games.bunker.view.public_types import BunkerView

Policy = Callable[[BunkerView, BunkerMe, Sequence[Offer], Random], Command | None]
AT_ONCE = {
    "vote",
    "voice",
    "scout",
    "line",
    "job",
    "plan",
}  # moves that people make without watching one another


@dataclass
class BotTable:
    match: Match
    ctx: Context  # one for the whole game, so that it gathers every event

    @classmethod
    def deal(cls, players: int, seed: str, names: Sequence[str] = ()) -> "BotTable":
        seats = {f"p{seat}": names[seat] if names else f"p{seat}" for seat in range(players)}
        table = Table(names=seats, players=tuple(seats), host=None, bots=frozenset(seats))
        # The clock picks a story's wording, so each deal has its own.
        ctx = Context(table, now=Random(seed).getrandbits(32), rng=Random(seed))
        return cls(BUNKER.start(Settings(), (), ctx), ctx)

    def fork(self, seed: str) -> "BotTable":
        """The same game from here on, with its own chance."""
        return BotTable(self.match, Context(self.ctx.table, now=self.ctx.now, rng=Random(seed)))

    def views(self, policy: Policy) -> Iterator[BunkerView]:
        """Play on to dawn, showing the table whenever there is something new to see."""
        while not isinstance(self.match.phase, Dawn):
            view = BUNKER.view(self.match, self.ctx.table)
            yield view
            while self._move(view, policy):
                pass

    def play_until(self, phase: str, policy: Policy) -> "BotTable":
        next((view for view in self.views(policy) if view.phase == phase), None)
        return self

    def finish(self, policy: Policy) -> Ending:
        return self.play_until("dawn", policy).ending

    @property
    def ending(self) -> Ending:
        assert isinstance(self.match.phase, Dawn)
        return self.match.phase.ending

    def _move(self, view: BunkerView, policy: Policy) -> bool:
        """Make the next move. True if the table may go on without looking up."""
        match, table, shown = self.match, self.ctx.table, len(self.ctx.events)
        proposal = view.selection.proposal if view.selection else None
        for player in (*match.camp.scouts, *(proposal.unanswered if proposal else ()), *awaited(match)):
            offers = BUNKER.offers(match, player, table)
            if command := policy(view, BUNKER.private(match, player, table), offers, self.ctx.rng):
                if find_offer(offers, command) is None:
                    raise RuntimeError(f"{command} is not on offer")
                self.match = BUNKER.play(match, player, command, self.ctx)
                return command["type"] in AT_ONCE and len(self.ctx.events) == shown
        raise RuntimeError(f"Nobody moves in the phase {view.phase}")
