"""How much a room holds. Each figure is well above what a party needs; see docs/limits.md."""

from igroteka.engine import SECOND

SEATS = 16
SCREENS = 200
NAME_LENGTH = 20
MESSAGE_LENGTH = 500
MESSAGES_KEPT = 100  # in each channel, so that a private one never pushes out the public
COMMAND_IDS_KEPT = 64
NOTICES_KEPT = 5
REACTIONS_KEPT = 12
DEPARTED_KEPT = 32
HOST_ABSENT_AFTER = 45 * SECOND
CLAIM_LASTS = 300 * SECOND
PACKS = 10
PACK_NAME_LENGTH = 40
