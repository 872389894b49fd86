"""How a bot argues for its place."""

from igroteka.engine import Command, Offer
from igroteka.games.bunker.bot.seat import Seat, appeal, profile_of, usefulness


def reveal(seat: Seat, offer: Offer) -> Command:
    """The most appealing card, and all the more so if the group lacks what it is good for."""
    assert seat.view.selection
    merits = {trait: appeal(card, seat.view) for trait, card in seat.me.dossier.items() if not card.open}
    for duty, fittest in seat.view.selection.best.items():
        for trait in merits if fittest is None else ():
            merits[trait] += seat.me.dossier[trait].aptitudes.get(duty, 0)
    return offer.pick(trait=seat.best(merits, whim=1))


def vote(seat: Seat, offer: Offer) -> Command:
    view = seat.view
    assert view.selection
    known = {p: profile_of(cards.values(), view) for p, cards in seat.me.peeked.items() if p in view.inside}
    merit = usefulness({p: view.profiles[p] for p in view.inside} | known) if known else seat.standing
    targets = [p for p in view.inside if p != seat.me.id and p not in view.selection.protected]
    return offer.pick(target=seat.best({player: -merit[player] for player in targets}, whim=1))


def voice(seat: Seat, offer: Offer) -> Command:
    """The exiles want the most useful one out there with them."""
    return offer.pick(target=seat.best(seat.standing, whim=1))


def consent(seat: Seat, offer: Offer) -> Command:
    """Only the one who would lose it refuses an early vote."""
    assert seat.view.selection
    proposal = seat.view.selection.proposal
    mine = seat.standing[seat.me.id]
    is_last = all(merit > mine for player, merit in seat.standing.items() if player != seat.me.id)
    return offer.pick(agree=not (proposal and proposal.what == "vote" and is_last))


def propose(seat: Seat, offer: Offer) -> Command | None:
    return offer.pick(what="lot") if "lot" in offer.choose["what"] else None


def use_power(seat: Seat, offer: Offer) -> Command | None:
    """Only just before its own due move, so that a bot's powers come at a person's pace."""
    if not seat.is_awaited:
        return None
    assert seat.view.selection
    power, ballot = offer.command["power"], seat.view.selection.ballot
    if power == "swap":
        return _swap(seat, offer)
    if power in ("shield", "cancel", "megaphone"):
        wanted = ballot is not None and (seat.is_in_danger or (ballot.last and power != "shield"))
    elif power in ("extra_bunk", "cave_in"):
        wanted = seat.view.selection.circle > 1 and seat.is_in_danger == (power == "extra_bunk")
    else:
        wanted = ballot is None and seat.view.selection.circle > 1 and seat.chance(0.3)
    return offer.pick_at_random(seat.rng) if wanted else None


def _swap(seat: Seat, offer: Offer) -> Command | None:
    assert seat.view.selection
    if seat.view.selection.circle < 2 or not seat.chance(0.4):
        return None
    harm = {trait: -appeal(card, seat.view) for trait, card in seat.me.dossier.items()}
    worst = seat.best(harm)
    return offer.pick(trait=worst) if harm[worst] >= 2 else None
