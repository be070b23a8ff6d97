"""The checker's answer, for the page as it arrives and for a browser without scripts."""

from dataclasses import dataclass

from referee.checker.question import Question
from rules.web.pictures import hand_picture
from rules.wording import verdicts
from rules.wording.hands import near_miss_text, points_text, score_text, working


@dataclass(frozen=True)
class Row:
    name: str
    pays: bool
    faces: str
    points: str
    score: str
    working: str
    misses: list[str]


@dataclass(frozen=True)
class Answer:
    """``rows`` are best first. ``claimants`` and ``alternatives`` each come with their address.

    ``why`` is the short answer. ``cited`` are its sentences, each with the rule that it applies.
    """

    headline: str
    why: list[str]
    cited: list[tuple[str, list[str]]]
    rows: list[Row]
    claimants: list[tuple[str, str]]
    alternatives: list[tuple[verdicts.Alternative, str]]


def answer(question: Question) -> Answer:
    rules, declarer = question.rules, question.declarer
    said = verdicts.explain(question.hands, rules, question.label, declarer)
    # Names come from a table, which has chosen its rules.
    otherwise = "" if any(question.names) else said.otherwise
    return Answer(
        headline=said.headline,
        why=[*said.sentences, otherwise] if otherwise else said.sentences,
        cited=[(one.text, [one.rule]) for one in (*said.reasons, *said.notes)],
        rows=[_row(row, question) for row in said.rows],
        claimants=[(question.label(one), question.address(rules, one)) for one in said.claimants],
        alternatives=[(one, question.address(one.under, declarer)) for one in said.alternatives],
    )


def _row(row: verdicts.Row, question: Question) -> Row:
    pack, score = question.rules.pack, row.score
    return Row(
        name=row.name,
        pays=row.pays,
        faces=hand_picture(row.cards, pack, score.counting),
        points=points_text(score.points),
        score=score_text(score),
        working=working(score, pack),
        misses=[near_miss_text(miss) for miss in row.misses],
    )
