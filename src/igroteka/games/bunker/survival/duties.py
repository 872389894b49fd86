"""Who does what inside, and how well."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import PlayerId
from igroteka.games.bunker import tuning
from igroteka.games.bunker.cards import Shelter
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.edits import at_home, without, without_key
from igroteka.games.bunker.faces import Odds, Reason
from igroteka.games.bunker.odds import add_up, total, weigh
from igroteka.games.bunker.state import Duties, Home, Match
from igroteka.games.bunker.terms import DUTIES, Duty
from igroteka.games.bunker.words import WORDS, word

LOAD = 2  # points of fitness that the proposed split gives up to spare someone one more duty


class Crew(Struct, frozen=True):
    """What a duty's odds rest on besides `Home`: whole dossiers for the truth, open cards for the public."""

    dossiers: dict[PlayerId, Dossier]
    names: dict[PlayerId, str]
    shelter: Shelter


def begin(match: Match) -> Match:
    """Propose a split from open cards. Whoever is left over helps where there are fewest hands."""
    match = hand_on(replace(match, phase=Duties()))
    for player in match.inside:
        if not match.home.duties.get(player):
            match = _join(match, player, _where_to_help(match, player))
    return match


def _where_to_help(match: Match, player: PlayerId) -> Duty:
    fit = match.open_dossier(player).fitness()
    return max(DUTIES, key=lambda duty: (-len(match.home.holders(duty)), fit[duty]))


def hand_on(match: Match) -> Match:
    """Give each duty that has no holder to whoever looks fittest and is least busy."""
    while match.inside and (orphans := [duty for duty in DUTIES if not match.home.holders(duty)]):
        match = _join(match, *_best_fit(match, orphans))
    return match


def _best_fit(match: Match, orphans: list[Duty]) -> tuple[PlayerId, Duty]:
    def merit(pair: tuple[PlayerId, Duty]) -> tuple[int, bool]:
        player, duty = pair
        busy = len(match.home.duties.get(player, ()))
        return match.open_dossier(player).fitness()[duty] - LOAD * busy, duty == match.world.catastrophe.duty

    return max(((player, duty) for player in match.inside for duty in orphans), key=merit)


def retire(match: Match, player: PlayerId) -> Match:
    """Someone is no longer inside: their duties pass to the rest."""
    had_duties = player in match.home.duties
    match = at_home(
        replace(match, inside=without(match.inside, player)),
        duties=without_key(match.home.duties, player),
        wounded=without(match.home.wounded, player),
    )
    return hand_on(match) if had_duties else match


def weakest(match: Match) -> Duty:
    """By open cards, however far below the least chance. Among equals, the one that counts double."""
    vital = match.world.catastrophe.duty
    return min(DUTIES, key=lambda duty: (total(public_odds(match, duty).reasons), duty != vital))


def take_weakest(match: Match, player: PlayerId) -> Match:
    return _join(match, player, weakest(match))


def _join(match: Match, player: PlayerId, duty: Duty) -> Match:
    return _hold(match, player, (*match.home.duties.get(player, ()), duty))


def _hold(match: Match, player: PlayerId, duties: tuple[Duty, ...]) -> Match:
    return at_home(match, duties={**match.home.duties, player: duties})


def may_toggle(match: Match, player: PlayerId) -> tuple[Duty, ...]:
    return tuple([duty for duty in DUTIES if match.home.holders(duty) != (player,)])


def toggle(match: Match, phase: Duties, player: PlayerId, duty: Duty) -> Match:
    held = match.home.duties[player]
    match = _hold(match, player, without(held, duty) if duty in held else (*held, duty))
    return replace(match, phase=Duties(ready=(), rearranged=(*phase.rearranged, player)))


def crew_as_seen(match: Match) -> Crew:
    return Crew(
        {player: match.open_dossier(player) for player in match.inside}, match.names, match.world.shelter
    )


def true_crew(match: Match) -> Crew:
    return Crew({player: match.dossiers[player] for player in match.inside}, match.names, match.world.shelter)


def true_odds(match: Match, duty: Duty) -> Odds:
    return team_odds(match.home, true_crew(match), duty)


def public_odds(match: Match, duty: Duty) -> Odds:
    return team_odds(match.home, crew_as_seen(match), duty)


def odds_alone(match: Match, duty: Duty, player: PlayerId) -> Odds:
    circumstances = (*_strain(match.home, player, duty), *_conditions(match.home, match.world.shelter, duty))
    return weigh(match.dossiers[player], duty, {}, tuning.DUTY_BASE, circumstances)


def odds_with(match: Match, duty: Duty, player: PlayerId) -> Odds:
    """With this player among its holders, by their whole dossier and the others' open cards."""
    home = match.home if player in match.home.holders(duty) else _join(match, player, duty).home
    seen = crew_as_seen(match)
    return team_odds(home, replace(seen, dossiers={**seen.dossiers, player: match.dossiers[player]}), duty)


def team_odds(home: Home, crew: Crew, duty: Duty) -> Odds:
    """The fittest holder does the work. A second always helps, the fitter the more; a third adds nothing."""
    own = {
        player: weigh(crew.dossiers[player], duty, {}, tuning.DUTY_BASE, _strain(home, player, duty)).reasons
        for player in home.holders(duty)
    }
    ranked = sorted(own, key=lambda player: -total(own[player]))
    reasons = [reason for player in ranked[:1] for reason in own[player]]
    for helper in ranked[1:2]:
        lift = tuning.SECOND_HOLDER + max(0, total(own[helper]) // (2 * tuning.POINT) * tuning.POINT)
        reasons.append(Reason(WORDS.say("second_holder", name=crew.names[helper]), lift))
    return add_up(tuning.DUTY_BASE, (*reasons, *_conditions(home, crew.shelter, duty)))


def _strain(home: Home, player: PlayerId, duty: Duty) -> Iterator[Reason]:
    held = home.duties.get(player, ())
    if others := without(held, duty):
        not_first = tuning.NOT_FIRST_DUTY if held[0] != duty else 0
        yield Reason(
            word("side_duty" if not_first else "other_duties"),
            tuning.EACH_OTHER_DUTY * len(others) + not_first,
        )
    if player in home.wounded:
        yield Reason(word("wounded"), tuning.WOUNDED)


def _conditions(home: Home, shelter: Shelter, duty: Duty) -> Iterator[Reason]:
    yield Reason(shelter.name, tuning.POINT * shelter.boosts.get(duty, 0))
    yield Reason(word("council_boost"), tuning.POINT * home.boosts.get(duty, 0))
    yield Reason(word("room_damaged"), tuning.ROOM_DAMAGE * home.damage.get(duty, 0))


def damage_room(match: Match, room: Duty, by: int) -> Match:
    level = max(0, min(tuning.WORST_DAMAGE, match.home.damage.get(room, 0) + by))
    return at_home(match, damage={**match.home.damage, room: level})


def worst_room(match: Match) -> Duty | None:
    damaged = [room for room, level in match.home.damage.items() if level]
    return max(damaged, key=match.home.damage.__getitem__, default=None)


def boost(match: Match, duty: Duty) -> Match:
    points = match.home.boosts.get(duty, 0) + tuning.ANSWER_BOOST
    return at_home(match, boosts={**match.home.boosts, duty: points})
