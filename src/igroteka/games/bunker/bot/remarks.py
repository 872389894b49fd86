"""What a bot says in the chat. It is given the public view alone, so it can speak only of open cards."""

from random import Random

from igroteka.engine import PlayerId, Table, Text
from igroteka.games.bunker import decks
from igroteka.games.bunker.bot.seat import appeal, profile_of
from igroteka.games.bunker.events import BunkerEvent, Revealed, Tallied
from igroteka.games.bunker.faces import CardFace
from igroteka.games.bunker.terms import DUTIES
from igroteka.games.bunker.view.public_types import BunkerView
from igroteka.games.bunker.words import quoted, word

MOST_VOICES = 5  # after a tally, however many bots there are

Remark = tuple[str, dict[str, Text | str]]  # a slot of the narration, and what fills it


def remark(view: BunkerView, bot: PlayerId, event: BunkerEvent, table: Table, rng: Random) -> Text | None:
    if isinstance(event, Revealed) and event.player == bot:
        slot, slots = _on_own_card(view, event.card)
        return rng.choice(decks.narration()[f"remark_{slot}"]).fill(**slots)
    if isinstance(event, Tallied):
        speakers = [vote for vote in event.votes if vote.voter in table.bots][:MOST_VOICES]
        first = 3 * len(view.outside) + (view.selection.ties if view.selection else 0)
        for order, vote in enumerate(speakers, first):  # so that no two put it the same way
            if vote.voter == bot and vote.target in view.dossiers:
                slot, slots = _on_vote(view, event, bot, vote.target)
                variants = decks.narration()[f"remark_{slot}"]
                return variants[order % len(variants)].fill(**slots)
    return None


def _on_own_card(view: BunkerView, card: CardFace) -> Remark:
    slots: dict[str, Text | str] = {"card": quoted(card.text)}
    duty = max(DUTIES, key=lambda duty: card.aptitudes.get(duty, 0))
    if prized := _qualities(view, card, +1):
        return "counts", slots | {"tag": prized[0]}
    if appeal(card, view) < 0:
        return "weak", slots
    if card.aptitudes.get(duty, 0) > 0:
        return duty, slots
    return "night" if appeal(card, view) > 0 else "plain", slots


def _on_vote(view: BunkerView, tally: Tallied, bot: PlayerId, target: PlayerId) -> Remark:
    """An exile's whole dossier is open by now, but the vote was cast on what was known before."""
    slots: dict[str, Text | str] = {"name": view.names[target]}
    cards = [
        card
        for trait, card in view.dossiers[target].items()
        if target != tally.exiled or trait in tally.known
    ]
    worst = min(cards, key=lambda card: appeal(card, view), default=None)
    if worst and appeal(worst, view) < 0:
        slots["card"] = quoted(worst.text)
        harmful = _qualities(view, worst, -1)
        return ("flaw_tag", slots | {"tag": harmful[0]}) if harmful else ("flaw", slots)
    fitness = profile_of(cards, view).fitness
    duty = max(DUTIES, key=fitness.__getitem__)
    rivals = [p for p in view.inside if view.profiles[p].fitness[duty] > fitness[duty] > 0]
    if rivals:
        slot = "outdone_by_me" if rivals[0] == bot else "outdone"
        return slot, slots | {"duty": word(duty), "rival": view.names[rivals[0]]}
    return "useless", slots


def _qualities(view: BunkerView, card: CardFace, sign: int) -> list[Text]:
    """The card's tags that now count for its holder, or against."""
    return [
        name for tag, name in card.tags.items() if tag in view.counts and sign * view.counts[tag].worth > 0
    ]
