"""Telling the referee why a write was not made."""

from referee.common.writes import Declined
from rules.engine.log import Log
from rules.engine.refusal import Refusal
from rules.wording.refusals import refusal_text


def error_text(error: Refusal | Declined, log: Log | None = None) -> str:
    if isinstance(error, Declined):
        return str(error)
    return refusal_text(error, log.game.rules.pack, log.game.name) if log else refusal_text(error)
