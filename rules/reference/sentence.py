"""One statement of a rule, and whose ruling it is."""

from typing import Literal, NamedTuple


class Sentence(NamedTuple):
    """``source`` says what fills a gap in the meetup account: the traditional one, or we do."""

    text: str
    source: Literal["", "trad", "ours"] = ""


RuleTexts = dict[str, list[Sentence]]
