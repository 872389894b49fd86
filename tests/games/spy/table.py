"""A table of Spy, in the words of the game."""

from igroteka.games.spy import SPY
from tests.games.play import Play


class SpyTable(Play):
    def __init__(self, players=4, **settings):
        super().__init__(SPY, players, **settings)

    @property
    def phase(self):
        return self.view.phase

    @property
    def spies(self):
        return [player for player in self.view.order if self.me(player).card.spy]

    @property
    def spy(self):
        return self.spies[0]

    @property
    def civilians(self):
        return [player for player in self.view.order if player not in self.spies]

    @property
    def location(self):
        return self.me(self.civilians[0]).card.location.id

    @property
    def wrong_location(self):
        return next(place.id for place in self.view.locations if place.id != self.location)

    @property
    def seconds_left(self):
        clock = self.view.clock
        return (clock["left"] if "left" in clock else clock["ends_at"] - self.now) / 1000

    def all_ready(self):
        for player in self.view.awaited:
            self.do(player, "ready")
        return self

    def run_out_the_clock(self):
        self.wait(seconds=self.seconds_left)
        return self

    def accuse(self, accuser, suspect):
        self.do(accuser, "accuse", suspect=suspect)

    def vote(self, voter, *, guilty):
        self.do(voter, "verdict", guilty=guilty)

    def convict(self, accuser, suspect):
        self.accuse(accuser, suspect)
        for voter in self.view.awaited:
            self.vote(voter, guilty=True)

    def play_round(self):
        """The spy guesses right, and the host goes on."""
        self.all_ready()
        self.do(self.spy, "guess", location=self.location)
        self.do(self.table.host, "next")


def talking(players=4, **settings):
    return SpyTable(players, **settings).all_ready()


def searching(players=4, **settings):
    return talking(players, **settings).run_out_the_clock()
