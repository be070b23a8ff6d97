"""Every reply of the lessons and the drills, drawn beforehand and written as scripts.

The start, the course and the drills each have one, which ``replies.js`` reads.
"""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from mambassa_site.web.phrases import mark_page
from rules.drills import question as drill
from rules.drills.kinds import KINDS, Kind
from rules.drills.screen import question_context
from rules.engine.options import Rules
from rules.learn.attempts import Attempt, Help, answered, with_help
from rules.learn.places import Place, places
from rules.learn.progress import Progress
from rules.learn.screen import Screen, form_context
from rules.learn.steps import Answer, Question, Wrong
from rules.pocket.copies import COPIES, copy_name
from rules.web.edition import become_pocket

SCRIPT = "replies.js"
# A topic may have fewer questions than its stock, so the search for new ones has an end.
_MOST_TRIES = 200
# Replies share most of their blocks, and blocks share most of their lines and cards.
_BLOCK = re.compile(r'(?=<div (?:class="(?:felt|options|actions)|id="verdict"))')
_PIECE = re.compile(r'(?<=\n)|(?=<span (?:class="pick"|data-key)|<svg class="card|<p>)')
# No page shows its indentation, and a phone would have to fetch it.
BLANK_LINES = re.compile(r"\s*\n\s*")


@dataclass
class _Store:
    """A part is a list of blocks, and a block a list of pieces of HTML, all by number.

    Each is stored once. The three kinds are kept apart, which compresses better.
    """

    pieces: dict[str, int] = field(default_factory=dict)
    blocks: dict[tuple[int, ...], int] = field(default_factory=dict)
    parts: dict[tuple[int, ...], int] = field(default_factory=dict)
    questions: dict[str, Any] = field(default_factory=dict)

    def draw(self, template: str, context: dict[str, Any]) -> int:
        html = BLANK_LINES.sub("\n", mark_page(render_to_string(template, context))).strip()
        blocks = (_numbers(self.pieces, _PIECE.split(block)) for block in _BLOCK.split(html))
        return self.parts.setdefault(_numbers(self.blocks, blocks), len(self.parts))

    def script(self) -> str:
        data = {
            "pieces": list(self.pieces),
            "blocks": list(self.blocks),
            "parts": list(self.parts),
            "questions": self.questions,
        }
        return f"self.REPLIES = {json.dumps(data, ensure_ascii=False, separators=(',', ':'))};\n"


def _numbers(known: dict[Any, int], items: Iterable[Hashable]) -> tuple[int, ...]:
    return tuple(known.setdefault(item, len(known)) for item in items)


def reply_scripts(language: str) -> dict[str, str]:
    """By the name of the file."""
    become_pocket()
    stores: dict[str, _Store] = defaultdict(_Store)
    with translation.override(language):
        # A step's copies are stored side by side, where they compress best.
        for address, rules in product(places(COPIES[0]), COPIES):
            place = places(rules)[address]
            task = place.step.task
            if isinstance(task, Question) and address != reverse("learn:start"):
                store = stores[script_address(address)]
                _add_step(store, place, rules, Attempt(task, place.step.text), task)
        for kind, rules in product(KINDS.values(), COPIES):
            _add_drill(stores[script_address(reverse("drills:home"))], kind, rules)
    return {address.removeprefix("/"): store.script() for address, store in stores.items()}


def script_address(page: str) -> str:
    """A page below ``/ja/learn/step/`` has its replies in ``/ja/learn/step/replies.js``."""
    return "/".join([*page.split("/")[:4], SCRIPT])


def _add_step(
    store: _Store, place: Place, rules: Rules, attempt: Attempt, question: Question
) -> None:
    """Stores a question, and all that its right answers lead to. ``lessons.js`` has the types."""

    def form(shown: Attempt) -> int:
        return store.draw("learn/_form.html", form_context(place, shown, rules, Progress()))

    def reply(answer: Answer, *, stuck: bool = False) -> dict[str, Any]:
        after = answered(attempt, question, answer, stuck=stuck)
        if after.verdict == "good":
            if after.question:
                _add_step(store, place, rules, replace(after, verdict="", lines=()), after.question)
            return {"form": form(after)}
        said = {"attempt": after, "screen": Screen(place.step, after, rules)}
        levels = [answered(before, question, answer, stuck=stuck).help for before in at_each_level]
        return {
            "verdict": after.verdict,
            "said": store.draw("learn/_said.html", said),
            "help": levels,
        }

    at_each_level = [with_help(attempt, question, level) for level in Help]
    replies = [reply(Answer(), stuck=True)]
    numbers: dict[Hashable, int] = {}
    answers: dict[str, list[int]] = defaultdict(list)
    no_option = Answer(button=next(iter(question.buttons), ""))
    for answer in [*question.answers(), no_option]:
        kind = _kind_of_reply(question, answer)
        if kind not in numbers:
            numbers[kind] = len(replies)
            replies.append(reply(answer))
        row = answers[f"{answer.button}.{answer.option}"]
        ticks = sum(1 << question.picks.index(key) for key in answer.picked)
        row += [0] * (ticks + 1 - len(row))
        row[ticks] = numbers[kind]
    store.questions[" ".join([copy_name(rules), place.step.id, *attempt.written_past])] = {
        "picks": question.picks,
        "answers": answers,
        "replies": replies,
        "forms": [form(one) for one in at_each_level],
    }


def _kind_of_reply(question: Question, answer: Answer) -> Hashable:
    """Equal for answers that get the same reply."""
    if question.is_blank(answer):
        return None
    try:
        question.judge(answer)
    except Wrong as wrong:
        return wrong.reasons
    return answer


def _add_drill(store: _Store, kind: Kind, rules: Rules) -> None:
    """Questions keep the numbers that they have on a server."""

    def drawn(asked: drill.Question, given: frozenset[str] | None) -> int:
        return store.draw("drills/_question.html", question_context(kind, asked, rules, given))

    def replies(asked: drill.Question) -> dict[str, int]:
        # The seats are slow to draw, and look the same after every answer.
        context = question_context(kind, asked, rules, asked.right)
        done = replace(asked, board=asked.board or render_to_string("drills/_seats.html", context))
        return {_key(given): drawn(done if given else asked, given) for given in _sendable(asked)}

    store.questions[f"{copy_name(rules)} {kind.id}"] = [
        {
            "number": number,
            "topic": topic,
            "right": _key(asked.right),
            "asking": drawn(asked, None),
            "replies": replies(asked),
        }
        for topic in kind.topics
        for number, asked in stock(kind, topic, rules)
    ]


def stock(kind: Kind, topic: str, rules: Rules) -> list[tuple[int, drill.Question]]:
    found: dict[str, tuple[int, drill.Question]] = {}
    for number in kind.numbers(topic)[:_MOST_TRIES]:
        asked = kind.question(number, rules)
        found.setdefault(repr(asked), (number, asked))
        if len(found) == kind.stock:
            break
    return list(found.values())


def _sendable(asked: drill.Question) -> Iterator[frozenset[str]]:
    for count in range(len(asked.choices) + 1) if asked.by_seat else [1]:
        yield from map(frozenset, combinations(asked.choices, count))


def _key(answer: frozenset[str]) -> str:
    return " ".join(sorted(answer))
