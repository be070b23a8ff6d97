"""Tasks on who pays and what is won (S3, O1 to O6)."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine import showdown
from rules.engine.cards import Hand
from rules.engine.comparing import compare
from rules.engine.events import Round
from rules.engine.game import STARTING_CHIPS, Game
from rules.engine.hands import Role, score
from rules.engine.notation import read_hand
from rules.engine.settling import Outcome, settle
from rules.learn.scenes import Scene, Spot
from rules.learn.seating import (
    CENTRE,
    YOU,
    called,
    chip_moved,
    name,
    paid,
    payment,
    seats,
    with_scores,
    without_dealer,
)
from rules.learn.steps import Answer, Question, Reply, Wrong
from rules.learn.tasks.scoring import what_misleads
from rules.wording.hands import comparison_text, score_text


def shown(**cards: str) -> dict[str, Hand]:
    return {player: read_hand(text) for player, text in cards.items()}


def who_pays(
    game: Game,
    hands: Mapping[str, Hand],
    *,
    easy: bool = False,
    challenger: str | None = None,
    says: str = "why pays",
) -> Question:
    """``easy`` shows the scores from the start. ``says`` picks the lines that follow a right
    answer: ``why`` for the comparison, ``misleads`` for the loser's near miss, and any kinds of
    ``payment``."""
    rules = game.rules
    outcome = settle(game, Round(hands))
    plain = seats(game, "rows", hands)
    if not outcome.spared:
        plain = without_dealer(plain)
    if challenger:
        plain = called(plain, challenger, rules)
    counted = with_scores(plain, hands, rules)

    loser = outcome.losers[0]
    # With the scores on show, nobody has misread a hand.
    misleading = [] if easy else [_about(loser, n) for n in what_misleads(hands[loser], rules)]

    def judge(answer: Answer) -> Reply:
        _check_payers(set(answer.picked), hands, outcome, misleading)
        lines = payment(outcome)
        if comparison := showdown.judge(hands, rules).comparison:
            lines["why"] = comparison_text(comparison, rules)
        if misleading:
            lines["misleads"] = misleading[0]
        said = tuple(lines[kind] for kind in says.split() if kind in lines)
        return Reply(without_dealer(paid(counted, outcome)), said)

    scores = " / ".join(
        _("%(name)s: %(score)s") % {"name": name(player), "score": score_text(score(hand, rules))}
        for player, hand in hands.items()
    )
    scene = counted if easy else plain
    return Question(_("Tap everyone who pays a chip."), scores, scene, judge, tuple(hands))


def _check_payers(
    picked: set[str], hands: Mapping[str, Hand], outcome: Outcome, misleading: list[str]
) -> None:
    rules, declared = outcome.game.rules, outcome.declaration
    loser = outcome.losers[0]
    lowest = score(hands[loser], rules)
    for player in hands:
        if player not in picked or player in outcome.losers:
            continue
        if declared and player == declared.player:
            raise Wrong(_about(player, _("That hand is declared, and a declarer never pays.")))
        if player in outcome.spared:
            raise Wrong(_("Then nobody would be left to win. The dealer keeps that last chip."))
        names = {"name": name(player), "other": name(loser)}
        if player == YOU:
            safe = _("You are safe: %(other)s has a lower hand.") % names
        else:
            safe = _("%(name)s is safe: %(other)s has a lower hand.") % names
        why = comparison_text(compare(score(hands[player], rules), lowest), rules)
        raise Wrong(safe, why, *misleading)
    if forgotten := [player for player in outcome.losers if player not in picked]:
        if declared and declared.role is Role.MAMBASSA:
            raise Wrong(_("Against a Mambassa everyone else pays, however good their hand."))
        tie = comparison_text(compare(lowest, score(hands[outcome.losers[1]], rules)), rules)
        raise Wrong(_("%(name)s pays too.") % {"name": name(forgotten[0])}, tie)


def _about(player: str, note: str) -> str:
    """With several hands on the felt, a note says whose it means."""
    return _("%(name)s: %(note)s") % {"name": name(player), "note": note}


def put_up_the_stake(game: Game) -> Question:
    """Tap a chip. It goes to the centre if the engine starts the game with it there."""
    before = seats(replace(game, chips=dict.fromkeys(game.seats, STARTING_CHIPS), pot=0), "cards")
    yours = replace(before.spot(YOU), kind="cards")
    stake = Spot("stake", pgettext("on the felt", "Your stake"), kind="centre", chips=())
    target = CENTRE if game.pot else stake.key
    scene = Scene("cards", (before.spot(CENTRE), *([] if game.pot else [stake]), yours))

    def judge(answer: Answer) -> Reply:
        if len(answer.picked) > 1:
            raise Wrong(_("That is too generous: the stake is a single chip."))
        return Reply(chip_moved(scene, YOU, target, answer.picked[0]))

    hint = _("Any one of your chips will do.")
    return Question(_("Tap the chip that you stake."), hint, scene, judge, yours.chips or ())


def take_the_prize(game: Game, loser: str) -> Question:
    """The learner declared a Quarantuna, and the loser has paid. Tap the chips won."""
    outcome = settle(game, Round(losers=(loser,), quarantuna=YOU))
    table = chip_moved(seats(game, "cards"), loser, CENTRE)
    scene = Scene("cards", (table.spot(CENTRE), replace(table.spot(YOU), kind="cards")))

    def judge(answer: Answer) -> Reply:
        if len(answer.picked) < outcome.prize:
            raise Wrong(_("Don’t be shy: the whole centre is yours, even the chip just paid."))
        if len(answer.picked) > outcome.prize:
            raise Wrong(_("That is too many: under these rules the prize is one chip."))
        after = scene
        for chip in answer.picked:
            after = chip_moved(after, CENTRE, YOU, chip)
        return Reply(after, (payment(outcome)["collects"],))

    hint = _("Count them as you tap: you need %(count)s.") % {"count": outcome.prize}
    prompt = _("Tap the chips that you take.")
    return Question(prompt, hint, scene, judge, scene.spot(CENTRE).chips or ())
