"""Words that several of the referee's pages share."""

from rules.wording.sentences import say


def round_title(number: int) -> str:
    return say("round", number=number)
