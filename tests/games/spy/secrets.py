"""What the conformance suite needs to know of Spy."""

from msgspec.structs import replace

from igroteka.games.spy.state import Over, Result


def settings(size, rng):
    return {"rounds": 4, "spies": rng.choice([1, 2]) if size >= 7 else 1}


def redeal(match, viewer, rng):
    if isinstance(match.phase, Result | Over):
        return match
    old = match.round
    is_civilian = viewer in old.roles
    mine = [viewer] if viewer in old.spies else []
    others = [player for player in old.order if player != viewer]
    spies = (*mine, *rng.sample(others, len(old.spies) - len(mine)))
    location = match.location if is_civilian else rng.choice(match.candidates)
    roles = {player: rng.choice(location.roles) for player in old.order if player not in spies}
    if is_civilian:
        roles[viewer] = old.roles[viewer]
    return replace(match, round=replace(old, spies=spies, location=location.id, roles=roles))
