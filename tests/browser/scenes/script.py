"""Finds every scene of the lobby and of both games in real seeded play."""

from dataclasses import dataclass, replace

from msgspec import structs

from igroteka.engine.codec import render
from igroteka.games import GAMES
from igroteka.games.bunker.state import Death, Night
from igroteka.games.bunker.survival.duties import damage_room, retire, worst_room
from igroteka.games.spy.view import SpyView
from igroteka.rooms import claims
from igroteka.rooms.view import Views
from tests.browser.scenes.store import stored
from tests.rooms.party import Party

NAMES = {
    "ru": ("Аня", "Константин", "Александра", "Глеб", "Даша", "Егор", "Женя", "Тимур"),
    "en": ("Anna", "Christopher", "Alexandra", "Greg", "Daisy", "Ed", "Jenny", "Tim"),
}
WIDEST = {"ru": ("Ш", "АБВГДЕЖЗИКЛМНОПР"), "en": ("W", "ABCDEFGHIJKLMNOP")}
WORLDS = ("lobby", *GAMES)
CASTS = ("small", "usual", "large")
GAMES_PLAYED = {"spy": 12, "bunker": 5}
SETTINGS = {"spy": {"rounds": 3}}
FRAMES = (0.1, 0.4, 0.65, 0.95)  # of a beat


@dataclass(frozen=True)
class Scene:
    name: str
    viewer: str | None  # none for the screen
    views: Views
    times: tuple[int, ...]  # one for a still, several for a beat
    before: Views | None = None  # what was showing when a beat began

    @property
    def is_beat(self):
        return self.before is not None


def names_for(cast, seats, lang):
    if cast != "large":
        return NAMES[lang][: seats.start if cast == "small" else None]
    letter, initials = WIDEST[lang]
    return tuple(initial + letter * 19 for initial in initials[: seats[-1]])


@stored
def scenes(world, cast, lang):
    """Of each kind of scene, the one with the most to show: that is where the longest texts are."""
    if world == "lobby":
        return list(_lobby(cast, lang))
    best = {}
    for seed in range(GAMES_PLAYED[world]):
        for scene, weight in _game(GAMES[world], names_for(cast, GAMES[world].seats, lang), seed, lang):
            key = scene.name, scene.viewer is None
            if key not in best or weight > best[key][0]:
                best[key] = weight, scene
    return [scene for _, scene in best.values()] + list(
        _comings_and_goings(cast, lang) if world == "spy" else ()
    )


def first_beat(world, lang, is_wanted):
    """For a test that needs a rarer moment: games are played until it comes."""
    game = GAMES[world]
    played = (_game(game, names_for("usual", game.seats, lang), seed, lang) for seed in range(50))
    return next(scene for each in played for scene, _ in each if scene.is_beat and is_wanted(scene))


def _comings_and_goings(cast, lang):
    """A phone drops, and Spy's table falls under three. Then enough come to fill the standings."""
    names = names_for(cast, range(3, 17), lang)
    party = Party(*names[:3])
    party.do("p1", "start", game="spy", settings={"rounds": 3})
    party.wait(seconds=5)
    everyone = party.room.online
    party.set_online(everyone - {"p2"})
    party.do("p3", "say", channel="all", text={"ru": "Ау! ", "en": "Hello? "}[lang] * 30)
    yield Scene("deal-offline", None, Views(party.room), (party.now,))
    party.set_online(everyone)
    party.do("p3", "sit_out", out=True)
    party.wait(seconds=5)
    for viewer in (None, "p1"):
        yield Scene("too-few", viewer, Views(party.room), (party.now,))
    party.do("p3", "sit_out", out=False)
    for name in names[3:]:
        party.join(name)
    while not party.room.finished:
        party.step()
        game = party.view().game
        if game.result and game.round == 2:  # seats are given up to those who still watch
            for player in party.room.players[1 : max(1, len(names) - 11)]:
                party.do(player, "sit_out", out=True)
            party.do("p1", "next")
    yield Scene("over-latecomers", None, Views(party.room), (party.room.show.quiet_at,))


def _lobby(cast, lang):
    party = Party()

    def still(name, *viewers):
        views = Views(party.room)
        return [
            Scene(f"{name}-{role}" if viewer else name, viewer, views, (party.now,))
            for role, viewer in viewers
        ]

    screen, everyone = ("", None), (("", None), ("host", "p1"), ("guest", "p2"))
    yield from still("empty", screen)
    names = names_for(cast, range(3, 17), lang)
    for name in names:
        party.join(name)
    yield from still("gathered", *everyone)
    for name in names[12:]:
        party.do(name, "sit_out", out=True)
    for game in GAMES:
        party.do("p1", "pick", game=game)
        yield from still(f"picked-{game}", *everyone)
    for game in GAMES:
        party.do("p1", "start", game=game)
        party.play_to_the_end()
    party.do("p1", "to_lobby")
    yield from still("evening", *everyone)
    party.change(lambda room, moment: claims.ask_for_seat(room, names[1], "another-browser", moment))
    yield from still("claim", screen, ("host", "p1"))


def _game(game, names, seed, lang):
    party = Party(*names, seed=seed)
    settings = SETTINGS.get(game.id, {})
    if game.id == "spy" and len(names) >= 7 and seed % 2:
        settings = {**settings, "spies": 2}
    before = Views(party.room)
    party.do("p1", "start", game=game.id, settings=settings)
    if 3 < len(names) < 16 and seed % 2:
        party.join(names[0][:10] + " 2")  # a latecomer
    while True:
        views = Views(party.room)
        yield from _beats(party, before, views, lang)
        party.now = max(party.now, party.room.show.quiet_at) + 500
        yield from _stills(party, views, lang)
        if party.room.finished:
            return
        before = views
        (_move_in_spy if game.id == "spy" else _move_in_bunker)(party, views)


def _game_offers(party, views):
    seats = party.rng.sample(party.room.players, len(party.room.players))
    return {seat: [offer for offer in views.of(seat).offers if "at" in offer.command] for seat in seats}


def _move_in_spy(party, views):
    """At random, but leaning so that every ending comes up."""
    rng, phase = party.rng, views.game.phase
    if phase == "talk" and rng.random() < 0.5:
        return party.step()
    if phase == "vote" and rng.random() < 0.05 and "p1" not in (absent := views.game.awaited):
        everyone = party.room.online
        party.set_online(everyone - set(absent))
        party.do("p1", "move_on")
        return party.set_online(everyone)
    moves = [(seat, offer) for seat, offers in _game_offers(party, views).items() for offer in offers]
    seat, offer = rng.choice([move for move in moves if move[1].due or rng.random() < 0.3] or moves)
    truth = party.room.state.round
    likely = offer.pick(
        **{
            key: value
            for key, value in (("guilty", True), ("location", truth.location), ("suspect", truth.spies[0]))
            if key in offer.choose
        }
    )
    return party.send(
        seat, likely if offer.admits(likely) and rng.random() < 0.6 else offer.pick_at_random(rng)
    )


def _move_in_bunker(party, views):
    """Bots play well enough to be watched. Chance adds what they seldom do, scattered votes, and deaths."""
    rng, offers = party.rng, _game_offers(party, views)
    moves = [(seat, offer) for seat in offers for offer in offers[seat]]
    if views.game.phase == "reveal" and rng.random() < 0.01:
        return party.do("p1", "move_on")
    if views.game.council and views.game.council.helpers and (command := _generous(views, offers, rng)):
        return party.send(*command)
    is_unruly = views.game.phase == "night" or (views.game.phase == "ballot" and len(views.game.inside) > 15)
    if rng.random() < (0.5 if is_unruly else 0.04):
        seat, offer = rng.choice([move for move in moves if move[1].type != "move_on"])
        return party.send(seat, offer.pick_at_random(rng))
    for seat, mine in offers.items():
        if command := mine and party.room.game.bot(views.game, views.of(seat).me, mine, rng):
            return party.send(seat, command)
    raise AssertionError("nobody moves")


def _generous(views, offers, rng):
    """Now and then a vote for a gift, which bots grudge."""
    gifts = [(seat, offer) for seat in offers for offer in offers[seat] if offer.type == "pay" and offer.due]
    gifts = [
        (seat, offer.pick(give="supplies"))
        for seat, offer in gifts
        if offer.admits(offer.pick(give="supplies"))
    ]
    is_place_free = any(option.admit for option in views.game.council.options)
    return rng.choice(gifts) if gifts and rng.random() < (0.2 if is_place_free else 0.6) else None


def _beats(party, before, views, lang):
    for beat in views.game.beats:
        if beat.id > before.room.show.count:
            times = tuple(round(beat.starts_at + (beat.ends_at - beat.starts_at) * share) for share in FRAMES)
            scene = Scene(f"beat-{_kind(beat.event)}", None, views, times, before)
            weight = len(render(beat.event, lang))
            yield scene, weight
            yield replace(scene, viewer=party.room.players[1], times=times[-1:]), weight


def _kind(event):
    kind = event.__struct_config__.tag
    match kind:
        case "power" if event.before != event.after:
            return "scarlet-changes"
        case "power" if event.power.scarlet:
            return "scarlet"
        case "tally" if len({vote.target for vote in event.votes}) > 6:
            return "tally-scattered"
        case "tally" if event.exiled is None:
            return "tally-tie"
        case "tally" if event.cancels or event.shields:
            return "tally-powers"
        case "acted" if event.harm != "none":
            return f"acted-{event.harm}"
        case "upshot" if event.topic == "search" and not event.good:
            return "upshot-search-in-vain"
        case "upshot":
            return f"upshot-{event.topic}"
        case "decided" if event.admitted:
            return "decided-admission"
        case "decided" if event.chosen == "supplies":
            return "decided-gift"
        case "decided" if event.chosen is None:
            return "decided-tie"
        case "dawned":
            return "dawned-held" if event.held else "dawned-fallen"
        case "unmasked":
            return f"unmasked-{event.ending}"
    return kind


def _stills(party, views, lang):
    game = views.game
    weight = len(render(_without_beats(game), lang))
    yield Scene(_moment(game), None, views, (party.now,)), weight
    if isinstance(game, SpyView) and game.phase == "talk":
        for viewer in (None, game.order[0]):
            yield Scene("talk-last-seconds", viewer, views, (game.clock["ends_at"] - 9000,)), weight
    if game.phase == "night" and (damaged := worst_room(party.room.state)):
        # One room is too seldom struck twice for a few games to show it.
        wrecked = structs.replace(party.room, state=damage_room(party.room.state, damaged, +1))
        yield Scene("night-wrecked", None, Views(wrecked), (party.now,)), weight
    for name, state in _rarities(party.room.state, game):
        rigged = Views(structs.replace(party.room, state=state))
        for viewer in (None, (state.inside or state.outside)[0]):
            yield Scene(name, viewer, rigged, (party.now,)), weight
    if game.phase in ("talk", "night") and party.rng.random() < 0.3:
        paused = Party(room=party.room, now=party.now)
        paused.do("p1", "pause")
        for viewer in (None, "p1"):
            yield Scene("paused", viewer, Views(paused.room), (party.now,)), 0
    for seat in party.room.players:
        view = views.of(seat)
        due = sorted({offer.type for offer in view.offers if offer.due})
        is_asked = any(offer.type == "consent" for offer in view.offers)
        name = "proposal" if is_asked else "-".join([game.phase, _role(game, view.me), *due])
        yield Scene(name, seat, views, (party.now,)), weight + len(render(view.me, lang))


def _rarities(match, game):
    """A shelter with nobody left in it, and a council with nothing to give."""
    if game.phase == "night" and not game.tonight.choices and match.outside:
        for player in match.inside:
            match = retire(structs.replace(match, dead={**match.dead, player: Death(1, ())}), player)
        yield "night-deserted", structs.replace(match, phase=Night((), 0))
    if game.phase == "council" and game.council.helpers and not match.phase.votes and match.inside[1:]:
        gauges = {**match.gauges, "supplies": 0}
        yield "council-thanks", structs.replace(match, gauges=gauges, places=len(match.inside))


def _without_beats(game):
    return [getattr(game, field) for field in game.__struct_fields__ if field != "beats"]


def _moment(game):
    if isinstance(game, SpyView):
        if game.phase == "deal" and game.round > 1:
            return "deal-later"
        if game.phase == "final" and not game.search.without_turn:
            return "final-again"
        return f"result-{game.result.ending}" if game.phase == "result" else game.phase
    match game.phase:
        case "reveal" | "ballot" if game.selection.proposal:
            return f"{game.phase}-proposal"
        case "reveal" | "ballot" if not game.outside:
            return f"{game.phase}-full-table"
        case "ballot" if 8 < len(game.inside) <= 12:
            return "ballot-three-rows"
        case "council":
            return _council(game)
        case "night" if game.dead:
            return "night-with-dead"
        case "night" if any(room.patched for room in game.duties.values()):
            return "night-patched"
        case "dawn":
            return "dawn-held" if game.ending.held else "dawn-fallen"
    return game.phase


def _council(game):
    options = game.council.options
    question = "admission" if options[0].admit else "payment" if game.council.helpers else "finding"
    return f"council-{question}" + ("-votes" if len(game.awaited) == 1 else "")


def _role(game, me):
    if isinstance(game, SpyView):
        return "watcher" if me.card is None else "spy" if me.card.spy else "civilian"
    return next((role for role in ("inside", "outside", "dead") if me.id in getattr(game, role)), "watcher")
