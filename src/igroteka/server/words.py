"""The server's own refusals."""

from igroteka.content import Phrasebook
from igroteka.engine import Lang, Refusal

WORDS = Phrasebook(__file__)


def describe(refusal: Refusal, lang: Lang) -> dict[str, str | int]:
    where = {"row": refusal.row} if refusal.row else {}
    return {"code": refusal.code, "message": refusal.message[lang], **where}
