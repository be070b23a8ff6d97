"""``Sentence``: one sentence of a rule's text, with the source that it comes from."""

from typing import Literal, NamedTuple


class Sentence(NamedTuple):
    """Where the meetup rules are silent, ``source`` is trad (traditional) or ours (our ruling)."""

    text: str
    source: Literal["", "trad", "ours"] = ""


RuleTexts = dict[str, list[Sentence]]
