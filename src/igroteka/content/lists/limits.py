"""How large a list may be; see docs/packs.md."""

MEGABYTE = 1024 * 1024

FILE_BYTES = MEGABYTE
UNPACKED_BYTES = 4 * MEGABYTE
SHEETS = 20
ROWS = 2000  # empty ones too
COLUMNS = 50
CELLS = 10_000  # filled ones
CELL_LENGTH = 1000
LINE_LENGTH = 2000
TITLE_ROWS = 3
