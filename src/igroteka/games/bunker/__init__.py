"""Bunker: who gets a place in the shelter, and who then lives to see the dawn."""

from igroteka.engine import Game
from igroteka.games.bunker import bot, deal, leaving, lists, offers, packs, rules
from igroteka.games.bunker.bot.remarks import remark
from igroteka.games.bunker.events import BunkerEvent
from igroteka.games.bunker.moves import BunkerMove
from igroteka.games.bunker.state import SEATS, Match, Settings
from igroteka.games.bunker.survival import dawn
from igroteka.games.bunker.view.private import private
from igroteka.games.bunker.view.private_types import BunkerMe
from igroteka.games.bunker.view.public import view as public
from igroteka.games.bunker.view.public_types import BunkerView

BUNKER = Game(
    id="bunker",
    seats=SEATS,
    settings_type=Settings,
    state_type=Match,
    public_type=BunkerView,
    private_type=BunkerMe,
    move_type=BunkerMove,
    event_type=BunkerEvent,
    outlook=deal.outlook,
    start=deal.start,
    offers=offers.offers,
    apply=rules.apply,
    view=public,
    private=private,
    leave=leaving.leave,
    outcome=dawn.outcome,
    bot=bot.play,
    remark=remark,
    channels=offers.channels,
    packs=packs.labels,
    census=packs.census,
    lists=lists.FORMAT,
)
