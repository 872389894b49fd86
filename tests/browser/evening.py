"""Games brought to a given moment over HTTP, for tests of the room around them."""


def start_talk(seats, **settings):
    seats[0].do("start", game="spy", settings={"rounds": 1, **settings})
    for seat in seats:
        seat.do("ready")
    skip_the_show(seats[0])


def skip_the_show(host):
    for _ in host.view()["game"]["beats"]:
        for skip in host.offers("skip"):
            reply = host.send(skip["command"])
            assert reply.status == 200 or reply.refusal == (409, "not_on_offer")  # the beat ended by itself


def let_the_spy_win(seats):
    """The spy names the location, which ends a match of one round. Returns the spy."""
    cards = [(seat, seat.view()["me"]["card"]) for seat in seats]
    spy = next(seat for seat, card in cards if card["spy"])
    spy.do("guess", location=next(card["location"]["id"] for _, card in cards if card["location"]))
    seats[0].do("next")
    return spy
