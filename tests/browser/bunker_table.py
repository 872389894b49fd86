"""Plays the seats of a Bunker table that have no page, and keeps the show moving."""

from tests.browser.evening import skip_the_show


class BunkerTable:
    """The first seat hosts. All vote out whoever sits last, and otherwise take the first option."""

    def __init__(self, seats, *, by_hand=()):
        self.host = seats[0]
        self.seats = {seat.id: seat for seat in seats}
        self.by_hand = {seat.id for seat in by_hand}

    @property
    def game(self):
        return self.host.view()["game"]

    def start(self, **settings):
        self.host.do("start", game="bunker", settings=settings)

    def skip_beats(self):
        skip_the_show(self.host)

    def play(self, until=None):
        """Make the due moves of seats not played by hand, while there are any and `until(game)` is false."""
        game = self.game
        while awaited := [player for player in game["awaited"] if player not in self.by_hand]:
            if until and until(game):
                break
            game = self.move(self.seats[awaited[0]])
        return game

    def play_up_to(self, seat, move):
        """Play on, that seat too, until this move is due from it. The beats before it are skipped."""

        def is_due(game):
            return seat.id in game["awaited"] and any(offer["due"] for offer in seat.offers(move))

        while not is_due(game := self.play(until=is_due)):
            assert game["awaited"], f"dawn came, and {move} was never due"
            self.move(self.seats[game["awaited"][0]])
        self.skip_beats()
        return game

    def move(self, seat):
        offer = next(offer for offer in seat.offers() if offer["due"])
        picks = {field: values[-1 if field == "target" else 0] for field, values in offer["choose"].items()}
        reply = seat.send({**offer["command"], **picks})
        assert reply.status == 200, reply.body
        return reply.json["game"]
