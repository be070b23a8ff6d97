"""Maps each step's URL to its lesson and to the link that leads on from it."""

from functools import cache
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.learn.course import course, three_minute_start
from rules.learn.steps import Lesson, Step


class Link(NamedTuple):
    address: str
    text: str


class Place(NamedTuple):
    """``number`` is the lesson's, and 0 in the start. ``route`` gives its steps' addresses."""

    lesson: Lesson
    number: int
    route: str
    step: Step
    onward: Link

    @property
    def ends_the_start(self) -> bool:
        return not self.number and self.step is self.lesson.steps[-1]


def places(rules: Rules) -> dict[str, Place]:
    """By address. The start's own address shows its first step."""
    return _places(rules, get_language())


@cache
def _places(rules: Rules, language: str) -> dict[str, Place]:
    lessons = course(rules)
    exits = [
        Link(reverse("learn:map"), _("On to the course")),
        *(
            Link(reverse("learn:step", args=[one.steps[0].id]), _("Next lesson"))
            for one in lessons[1:]
        ),
        Link(reverse("learn:finish"), _("Finish the course")),
    ]
    found = {}
    for number, lesson in enumerate([three_minute_start(rules), *lessons]):
        route = "learn:step" if number else "learn:start_step"
        addresses = [reverse(route, args=[step.id]) for step in lesson.steps]
        links = [*(Link(address, _("Next step")) for address in addresses[1:]), exits[number]]
        for address, step, onward in zip(addresses, lesson.steps, links, strict=True):
            found[address] = Place(lesson, number, route, step, onward)
    return found | {reverse("learn:start"): next(iter(found.values()))}
