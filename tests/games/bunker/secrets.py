"""What the conformance suite needs to know of Bunker."""

from msgspec.structs import replace

from igroteka.engine import Text
from igroteka.games.bunker import decks
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.faces import Chapter, Entry, JobOutcome, Reason
from igroteka.games.bunker.state import Ballot, Chronicle, Dawn, Death, Omen
from igroteka.games.bunker.survival import exiles
from igroteka.games.bunker.terms import CHOICES, LINES, PLANS


def settings(size, rng):
    # Large tables keep most players inside, or a game would take hundreds of moves.
    places = rng.randint(size - 3, size - 1) if size > 8 else rng.choice([None, size - 1])
    return {"places": places, "pace": "short", "gentle": rng.random() < 0.3, "speech_seconds": 20}


def redeal(match, viewer, rng):
    if isinstance(match.phase, Dawn):
        return match
    powers = [*decks.powers(), *decks.scarlet()]
    match = replace(
        match,
        dossiers={p: _dossier(match, p, rng) if p != viewer else mine for p, mine in match.dossiers.items()},
        hands={p: tuple(rng.sample(powers, rng.randint(0, 2))) for p in match.hands}
        | _only(match.hands, viewer),
        peeks=_only(match.peeks, viewer),
        omens=(Omen(rng.randint(2, 9), rng.random() < 0.5),) * rng.randint(0, 3),
        dead={p: Death(it.night, (Reason(Text.typed("?"), 5, "secret"),)) for p, it in match.dead.items()},
        feats=(),
    )
    if isinstance(match.phase, Ballot):
        match = replace(match, phase=_ballot(match, match.phase, viewer, rng))
    return match if viewer in match.outside else _camp(match, rng)


def _only(mapping, viewer):
    return {viewer: mapping[viewer]} if viewer in mapping else {}


def _dossier(match, player, rng):
    return Dossier(
        match.dossiers[player].cards | {t: rng.choice(decks.traits(t)) for t in match.hidden(player)}
    )


def _ballot(match, ballot, viewer, rng):
    def anyone(voters):
        return {voter: rng.choice(match.inside) for voter in voters}

    others = match.others(viewer)
    return Ballot(
        votes=anyone(ballot.votes) | _only(ballot.votes, viewer),
        voices=ballot.voices if viewer in match.outside else anyone(ballot.voices),
        shields=(*rng.sample(others, 2), *{viewer}.intersection(ballot.shields)),
        cancels=anyone(rng.sample(others, 2)) | _only(ballot.cancels, viewer),
    )


def _camp(match, rng):
    """Only whether an exile is still awaited stays as it was."""
    undecided = exiles.undecided(match)
    with_job = [e for e in match.outside if e not in undecided or rng.random() < 0.5]
    with_plan = [e for e in match.outside if e not in undecided or e not in with_job]
    some = rng.sample(match.outside, rng.randint(0, len(match.outside)))
    camp = replace(
        match.camp,
        lines={exile: rng.choice(LINES) for exile in (*with_job, *some)},
        jobs={exile: rng.choice(list(decks.jobs())) for exile in with_job},
        plans={exile: rng.choice(PLANS) for exile in with_plan},
        scouts=tuple(some),
        gear={exile: {rng.choice(CHOICES): 1} for exile in some},
        wounded=tuple(some),
        stock=rng.randint(0, 3),
        comfort=rng.randint(0, 3),
        outcomes={exile: JobOutcome(Text.typed("?"), rng.random() < 0.5, Text.typed("?")) for exile in some},
    )
    return replace(
        match, camp=camp, chronicle=Chronicle(tuple(_rumoured(it, rng) for it in match.chronicle.chapters))
    )


def _rumoured(chapter, rng):
    rumours = [Entry(Text.typed(str(rng.random())), secret=True)] * rng.randint(0, 2)
    return Chapter(chapter.title, (*(entry for entry in chapter.entries if not entry.secret), *rumours))
