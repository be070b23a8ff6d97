"""What ``search.js`` searches: each rule and common question, as it reads under any rules."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import override

from rules.engine.hands import ROLE_RULES
from rules.engine.options import MEETUP, Rules
from rules.examples import role_examples
from rules.reference.chapters import other_language, rule_texts
from rules.reference.glossary import glossary
from rules.reference.questions import questions
from rules.reference.search_words import CUES, MEANINGS
from rules.reference.variants import variants
from rules.wording.hands import points_text
from rules.wording.rule_titles import rule_title

# By anchor in the reference: a title, and then the sentences.
_Texts = dict[str, list[str]]


@lru_cache(maxsize=2)
def search_index(language: str) -> dict[str, Any]:
    """Return the meanings, and an entry for each common question and each rule.

    ``also`` is searched but not shown: a rule's title in the other language, and its Italian terms.
    """
    with override(language):
        with override(other_language()):
            other = _texts(MEETUP)
        texts, terms = cache(_texts), glossary()

        def entry(anchor: str, cues: str, cites: list[str], also: list[str]) -> dict[str, Any]:
            wordings = variants(partial(_text, texts, anchor))
            return {
                "id": anchor,
                "rules": cites,
                "cues": cues,
                "also": " ".join(also),
                "texts": {one.when: one.content for one in wordings},
            }

        entries = [
            entry(one.anchor, CUES[one.key], [rule for rule, _title in one.rules], [])
            for one in questions(MEETUP)
        ]
        for rule in rule_texts(MEETUP):
            italian = [term.italian for term in terms if term.rule == rule]
            entries.append(entry(rule, CUES[rule], [], [other[rule][0], *italian]))
    return {"meanings": MEANINGS, "entries": entries}


def _text(texts: Callable[[Rules], _Texts], anchor: str, rules: Rules) -> list[str]:
    return texts(rules)[anchor]


def _texts(rules: Rules) -> _Texts:
    texts = {one.anchor: [one.question, one.answer] for one in questions(rules)}
    for rule, sentences in rule_texts(rules).items():
        texts[rule] = [rule_title(rule, rules), *(sentence.text for sentence in sentences)]
    for _cards, scored in role_examples(rules):
        role = texts[ROLE_RULES[scored.role]]
        facts = {"role": role[0], "points": points_text(scored.points)}
        role[0] = _("%(role)s (%(points)s points)") % facts
    return texts
