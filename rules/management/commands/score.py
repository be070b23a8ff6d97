"""``score HAND...``: prints the score of each hand, from arguments or standard input."""

import codecs
import io
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.cards import Hand
from rules.engine.hands import score
from rules.engine.near_misses import near_misses
from rules.engine.notation import read_hand, write_cards
from rules.engine.options import OPTIONS, Rules, make_rules, read_option
from rules.engine.refusal import Refusal
from rules.management.base import RulesCommand, standard_input
from rules.wording.hands import near_miss_text, score_text, working
from rules.wording.refusals import quoted, refusal_text


class Command(RulesCommand):
    help = gettext_lazy("Score each hand on its own.")  # type: ignore[assignment]

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        hands = _('four cards, such as "AS KS JS 7S" (default: each line of standard input)')
        parser.add_argument("hands", nargs="*", metavar="HAND", help=hands)
        parser.add_argument(
            "--rules", default="meetup", metavar="PRESET", help=_("meetup (default) or traditional")
        )
        parser.add_argument("--pack", default="french", help=_("french (default) or italian"))
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help=_("depart from the preset in one of: %(names)s") % {"names": ", ".join(OPTIONS)},
        )

    def handle(self, *args: Any, hands: list[str], **options: Any) -> None:
        rules = self._rules(options["rules"], options["pack"], options["option"])
        place = _("Hand %(number)s: %(text)s") if hands else _("Line %(number)s: %(text)s")
        counts = []
        for number, text in enumerate(hands, 1) if hands else _lines():
            try:
                hand = read_hand(text)
            except Refusal as refusal:
                counts.append(refusal.facts.get("count"))
                message = refusal_text(refusal, rules.pack)
                if options["json"]:
                    self.say_json({"error": refusal.code, "message": message})
                self.stderr.write(place % {"number": number, "text": message})
                continue
            if options["json"]:
                self.say_json(_facts(hand, rules))
            else:
                self.say(_explained(hand, rules))
        if hands and counts.count(1) > 1:
            raise CommandError(_('Put each hand in quotation marks: "AS KS JS 7S".'))
        if counts:
            raise SystemExit(1)

    def _rules(self, preset: str, pack: str, settings: list[str]) -> Rules:
        options = {}
        for setting in settings:
            name, equals, value = setting.partition("=")
            if not equals:
                text = _("Write --option as NAME=VALUE, such as ace_low=true, not “%(text)s”.")
                raise CommandError(text % {"text": quoted(setting)})
            options[name.strip()] = read_option(value)
        try:
            return make_rules(read_option(preset), read_option(pack), options)
        except Refusal as refusal:
            raise CommandError(refusal_text(refusal)) from None


def _lines() -> Iterator[tuple[int, str]]:
    """The lines that have something on them, each as soon as it arrives."""
    source = standard_input()
    wide = source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    lines = io.TextIOWrapper(source, "utf-16" if wide else "utf-8-sig", errors="replace")
    return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())


def _facts(hand: Hand, rules: Rules) -> dict[str, object]:
    scored = score(hand, rules)
    points = scored.points if scored.points % 1 else int(scored.points)
    return {"cards": hand, "role": scored.role, "points": points, "strength": scored.strength}


def _explained(hand: Hand, rules: Rules) -> str:
    scored = score(hand, rules)
    cited = f"[{', '.join(scored.rule_ids)}]"
    lines = [f"{write_cards(hand)}  {score_text(scored)}  {working(scored, rules.pack)} {cited}"]
    lines += [f"  {near_miss_text(miss)} [{miss.rule}]" for miss in near_misses(hand, rules)]
    return "\n".join(lines)
