"""What every kind of drill asks, and what it says afterwards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from rules.engine.cards import Hand
from rules.engine.hands import Score, score
from rules.engine.near_misses import near_misses
from rules.engine.options import Rules
from rules.web.seats import Mood, Seat
from rules.wording.hands import near_miss_text, score_text


@dataclass(frozen=True)
class Holding:
    """A hand on the table. Only a question about chips has ``chips``: before and after."""

    name: str
    cards: Hand
    score: Score
    chips: tuple[int, int] | None = None
    deals: bool = False
    badges: tuple[str, ...] = ()

    @property
    def scored(self) -> str:
        return score_text(self.score)


@dataclass(frozen=True)
class Question:
    """``choices`` are labels by value; ``mistakes`` says what leads to some of the wrong ones.

    ``costs`` says how well each choice does, and is told after the ``reasons``.
    With ``by_seat``, the choices are the seats, and any number of them can be ``right``.
    ``board`` is safe HTML to show in place of the seats.
    """

    prompt: str
    seats: Sequence[Holding]
    choices: Mapping[str, str]
    right: frozenset[str]
    reasons: Sequence[str]
    rule_ids: Sequence[str]
    mistakes: Mapping[str, str] = field(default_factory=dict)
    costs: Mapping[str, str] = field(default_factory=dict)
    by_seat: bool = False
    centre: tuple[int, int] | None = None
    board: str = ""

    def drawn_seats(self, *, answered: bool) -> list[tuple[Holding, Seat]]:
        """Only once it is answered do the seats show who paid."""
        drawn = []
        for number, holding in enumerate(self.seats, 1):
            before, after = holding.chips or (None, None)
            seat = Seat(holding.name, before, holding.deals, badges=holding.badges)
            if answered and self.by_seat and str(number) in self.right:
                seat = replace(seat, mood="loses", badges=(_("Pays"),))
            elif answered and before and after is not None and before != after:
                badges = (*seat.badges, f"{before} → {after}")
                mood: Mood = "loses" if after < before else "wins"
                seat = replace(seat, chips=after, mood=mood, badges=badges)
            drawn.append((holding, seat))
        return drawn


def player_names(count: int) -> list[str]:
    return [_("Player %(number)d") % {"number": number} for number in range(1, count + 1)]


def hand_notes(hand: Hand, rules: Rules) -> tuple[list[str], list[str]]:
    """What is easy to misread in a hand, and the rules behind that and behind its score."""
    scored = score(hand, rules)
    misses = near_misses(hand, rules)
    notes = [near_miss_text(miss) for miss in misses]
    if "H8" in scored.rule_ids:
        notes.insert(0, _("With no 8, 9 or 10 in the pack, the jack comes straight after the 7."))
    return notes, [*scored.rule_ids, *(miss.rule for miss in misses)]
