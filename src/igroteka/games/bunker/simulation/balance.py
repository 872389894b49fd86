"""The balance table: each row's experiment, its target, and what was measured."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import hypot, sqrt
from statistics import fmean, stdev

from igroteka.games.bunker.simulation import policies
from igroteka.games.bunker.simulation.policies import sensible
from igroteka.games.bunker.simulation.table import BotTable, Policy
from igroteka.games.bunker.terms import LINES

Z = 1.96  # a 95% interval


@dataclass(frozen=True)
class Estimate:
    value: float  # a share, a difference of shares, or a ratio
    margin: float
    samples: int

    def __sub__(self, other: "Estimate") -> "Estimate":
        return Estimate(
            self.value - other.value, hypot(self.margin, other.margin), min(self.samples, other.samples)
        )

    def __truediv__(self, other: "Estimate") -> "Estimate":
        ratio = self.value / other.value if other.value else float("nan")
        margin = hypot(self.margin, ratio * other.margin) / other.value if other.value else float("nan")
        return Estimate(ratio, margin, min(self.samples, other.samples))


def estimate(values: list[float]) -> Estimate:
    if len(values) < 2:
        return Estimate(fmean(values) if values else float("nan"), float("nan"), len(values))
    return Estimate(fmean(values), Z * stdev(values) / sqrt(len(values)), len(values))


@dataclass(frozen=True)
class Row:
    measure: str
    measured: Estimate
    least: float | None = None
    most: float | None = None

    @property
    def holds(self) -> bool:
        value = self.measured.value
        return (self.least is None or value >= self.least) and (self.most is None or value <= self.most)


@dataclass
class Trials:
    """Each list holds one figure a deal, so that its figures are independent of one another."""

    players: int
    results: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def run(self, seed: str) -> None:
        """Play one deal in every way. Ways that differ only after the door closes share their selection."""
        dealt = BotTable.deal(self.players, seed)
        self._held("random", dealt.fork(seed), lambda _: policies.at_random)
        self._held("fittest", dealt.fork(seed), lambda table: policies.keeping(table, fittest=True))
        self._held("least fit", dealt.fork(seed), lambda table: policies.keeping(table, fittest=False))
        sealed, seed = dealt.play_until("duties", sensible), f"{seed}:nights"
        self._usual(sealed.fork(seed))
        self._held("follow", sealed.fork(seed), lambda _: policies.all_at_night(take_the_task=False))
        self._held("task", sealed.fork(seed), lambda _: policies.all_at_night(take_the_task=True))
        self._held("all help", sealed.fork(seed), lambda _: policies.all_exiles("help"))
        self._held("all harm", sealed.fork(seed), lambda _: policies.all_exiles("harm"))
        self.results["all seek"].append(
            sealed.fork(seed).finish(policies.all_exiles("seek")).refuge is not None
        )
        self._gift(sealed.fork(seed), sealed.fork(seed))

    def _held(self, name: str, table: BotTable, policy: Callable[[BotTable], Policy]) -> None:
        self.results[name].append(table.finish(policy(table)).held)

    def _usual(self, table: BotTable) -> None:
        stayed = table.match.inside
        free = [len(view.inside) < view.places for view in table.views(sensible) if view.council]
        ending = table.ending
        self.results["sensible"].append(ending.held)
        self.results["free place"].append(any(free))
        self.results["inside"].append(fmean(ending.fates[player].lived for player in stayed))
        self._lived_in_refuge("refuge", table)
        for line in LINES:
            if wins := [fate.won for fate in ending.fates.values() if fate.line == line]:
                self.results[line].append(fmean(wins))

    def _gift(self, giver: BotTable, miser: BotTable) -> None:
        """The two games are the same until the gift, and count only if there was one."""
        giver.finish(policies.giving(giver, 1))
        if giver.match.camp.gifts:
            miser.finish(policies.giving(miser, 0))
            for name, table in (("gift", giver), ("no gift", miser)):
                self.results[f"found, {name}"].append(table.match.camp.found)
                self._lived_in_refuge(f"lived, {name}", table)

    def _lived_in_refuge(self, name: str, table: BotTable) -> None:
        if refuge := table.ending.refuge:
            self.results[name].append(len(refuge.lived) / len(table.match.outside))

    def rows(self) -> Iterator[Row]:
        def of(name: str) -> Estimate:
            return estimate(self.results[name])

        by_line = sorted((of(line) for line in LINES), key=lambda wins: wins.value)
        yield Row("The shelter holds, sensible bots", of("sensible"), 0.55, 0.75)
        yield Row("The shelter holds, random bots", of("random"), 0.15, 0.35)
        yield Row("Keeping the fittest, over the least fit", of("fittest") - of("least fit"), 0.30)
        yield Row("Sensible nights, over all following the event", of("sensible") - of("follow"), 0.08)
        yield Row("Sensible nights, over all taking the task", of("sensible") - of("task"), 0.08)
        yield Row("All exiles help, over all harm", of("all help") - of("all harm"), 0.15, 0.35)
        yield from (Row(f"An exile wins, on the line {line}", of(line)) for line in LINES)
        yield Row("The best line, over the worst", by_line[-1] - by_line[0], most=0.15)
        yield Row("A place is free at some council", of("free place"), 0.35, 0.60)
        yield Row("All exiles seek, and find the shelter", of("all seek"), 0.50, 0.70)
        yield Row("One gift, for finding it", of("found, gift") - of("found, no gift"), 0.10)
        yield Row("One gift, for living there", of("lived, gift") - of("lived, no gift"), 0.10)
        yield Row("Share who live there, of the share inside", of("refuge") / of("inside"), most=2 / 3)
