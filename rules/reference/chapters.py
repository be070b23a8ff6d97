"""Every rule under its heading, as it reads under the rules that were chosen."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import get_language, pgettext_lazy

from rules.engine.options import PRESETS, Rules
from rules.reference import chip_rules, hand_rules, play_rules
from rules.reference.examples import Example, examples
from rules.reference.sentence import RuleTexts, Sentence
from rules.wording.rule_titles import rule_title

_CHAPTERS = [
    ("cards", pgettext_lazy("chapter", "Cards"), hand_rules.cards),
    ("hands", pgettext_lazy("chapter", "Hands"), hand_rules.hands),
    ("ties", pgettext_lazy("chapter", "Ties"), hand_rules.ties),
    ("setting-up", pgettext_lazy("chapter", "Setting up"), play_rules.setting_up),
    ("playing", pgettext_lazy("chapter", "Playing"), play_rules.playing),
    ("paying", pgettext_lazy("chapter", "Paying"), chip_rules.paying),
    ("slips", pgettext_lazy("chapter", "Slips at the table"), chip_rules.slips),
]


@dataclass(frozen=True)
class Article:
    """``otherwise`` is what the other preset says, where that is not the same."""

    id: str
    title: str
    sentences: list[Sentence]
    otherwise: list[Sentence]
    examples: list[Example]


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    articles: list[Article]


def other_language() -> str:
    return "en" if get_language() == "ja" else "ja"


def other_preset(rules: Rules) -> Rules:
    other = next(preset for name, preset in PRESETS.items() if name != rules.preset)
    return replace(other, pack=rules.pack)


def rule_texts(rules: Rules) -> RuleTexts:
    return {rule: text for *_names, texts in _CHAPTERS for rule, text in texts(rules).items()}


def chapters(rules: Rules) -> list[Chapter]:
    return [Chapter(name, str(title), _articles(texts, rules)) for name, title, texts in _CHAPTERS]


def _articles(texts: Callable[[Rules], RuleTexts], rules: Rules) -> list[Article]:
    others = texts(other_preset(rules))
    return [
        Article(
            rule,
            rule_title(rule, rules),
            sentences,
            [sentence for sentence in others[rule] if sentence not in sentences],
            examples(rule, rules),
        )
        for rule, sentences in texts(rules).items()
    ]
