"""The checker's answer, for the page as it arrives and for a browser without scripts."""

from dataclasses import dataclass

from referee.checker.question import Question
from rules.web.pictures import hand_picture
from rules.wording import verdicts
from rules.wording.hands import near_miss_text, points_text, role_name, score_text, working


@dataclass(frozen=True)
class Row:
    name: str
    pays: bool
    tiles: str
    faces: str
    role: str
    points: str
    score: str
    working: str
    misses: list[str]


@dataclass(frozen=True)
class Answer:
    """``rows`` are best first. ``claimants`` and ``alternatives`` each come with their address.

    ``why`` is the short answer, which also says what a paying or a lone hand narrowly misses:
    that is what people dispute. ``cited`` are sentences, each with the rules that it rests on.
    """

    said: verdicts.Explanation
    why: list[str]
    cited: list[tuple[str, list[str]]]
    rows: dict[str, Row]
    claimants: list[tuple[str, str]]
    alternatives: list[tuple[verdicts.Alternative, str]]


def answer(question: Question) -> Answer:
    rules, declarer = question.rules, question.declarer
    said = verdicts.explain(question.hands, rules, question.label, declarer)
    rows = {row.player: _row(row, question) for row in said.rows}
    return Answer(
        said=said,
        why=[*said.sentences, said.otherwise],
        cited=[(one.text, [one.rule]) for one in (*said.reasons, *said.notes)],
        rows=rows,
        claimants=[(question.label(one), question.address(rules, one)) for one in said.claimants],
        alternatives=[(one, question.address(one.under, declarer)) for one in said.alternatives],
    )


def _row(row: verdicts.Row, question: Question) -> Row:
    pack, score = question.rules.pack, row.score
    return Row(
        name=row.name,
        pays=row.pays,
        tiles=hand_picture(row.cards, pack, score.counting, "tiles"),
        faces=hand_picture(row.cards, pack, score.counting),
        role=role_name(score.role),
        points=points_text(score.points),
        score=score_text(score),
        working=working(score, pack),
        misses=[near_miss_text(miss) for miss in row.misses],
    )
