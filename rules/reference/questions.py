"""What newcomers ask, and what tables argue about."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from rules.engine.options import MEETUP, Rules
from rules.examples import role_examples
from rules.reference.hand_rules import ace
from rules.reference.play_rules import must_draw
from rules.wording.hands import role_name
from rules.wording.rule_titles import RULE_TITLES, rule_title


class Question(NamedTuple):
    """``key`` names its cues for the search. ``rules`` are the ids and titles that answer it."""

    key: str
    anchor: str
    question: str
    answer: str
    rules: list[tuple[str, str]]


def questions(rules: Rules) -> list[Question]:
    """Anchors are numbered in this order, so a new question goes last."""
    asked = (_of_newcomers(rules) | _in_disputes(rules) | _about_a_game(rules)).items()
    return [
        Question(
            key,
            f"question-{number}",
            question,
            answer,
            [(rule, rule_title(rule, rules)) for rule in ids.split()],
        )
        for number, (key, (question, answer, ids)) in enumerate(asked, 1)
    ]


def commonest() -> list[str]:
    """Ready to tap beside the search. They read the same under any rules."""
    asked = {one.key: one.question for one in questions(MEETUP)}
    return [
        *(asked[key] for key in ("pass", "tie", "a23", "challenger")),
        *(str(RULE_TITLES[rule]) for rule in ("O7", "X2", "X1")),
    ]


def rough_minutes(players: int, rules: Rules) -> int:
    """Return about how long a game takes, to the nearest five minutes.

    A round takes some 90 seconds and costs about one life, and the winner keeps a few.
    """
    return 5 * round(rules.lives * (players - 0.5) * 1.5 / 5)


def _of_newcomers(rules: Rules) -> dict[str, tuple[str, str, str]]:
    exceptions = _("There is no draw if you take all four, or leave a last turn unused.")
    return {
        "pack": (
            _("Can I use an ordinary pack?"),
            _(
                "Yes. Take out the 8s, 9s, 10s and jokers, and the 40 cards that remain are all "
                "you need. For chips, buttons or sweets will do."
            ),
            "C1 C3",
        ),
        "monte": (
            _("What is the monte?"),
            _(
                "Four cards that lie face up on the table and belong to nobody. What you take "
                "from it you replace from your hand, so the next player can have what you gave up."
            ),
            "S4 P2",
        ),
        "players": (
            _("What about two players, or nine?"),
            _(
                "Neither account starts a game with two, though the last two of a game play on by "
                "the same rules. Nine hands and the monte would use up all 40 cards and leave "
                "nothing to draw, so nine or more should make two tables."
            ),
            "S1",
        ),
        "draw": (_("Do I have to draw?"), f"{must_draw(rules).text} {exceptions}", "P3 P4 P5"),
        "when": (
            _("When should I challenge?"),
            _(
                "When you think that someone will still be below you after one more turn each. "
                "You do not need the best hand: you need only not be last."
            ),
            "P5 O1",
        ),
        "total": (
            _("Can a high total beat a role?"),
            _("Never. The best total there is, 38, is half a point short of the weakest role."),
            "H6 H7",
        ),
        "a23": (_("Is A-2-3 a sequence?"), ace(rules).text, "H9 H8"),
        "presets": (
            _("Which rules should we play?"),
            _(
                "Ask your host. If nobody minds, take the meetup rules, which this site teaches "
                "first. Whichever you choose, agree on it before the first deal."
            ),
            "",
        ),
    }


def _in_disputes(rules: Rules) -> dict[str, tuple[str, str, str]]:
    if rules.draw_is_compulsory:
        passing = _(
            "Only in your last turn, after a challenge. Until then you may swap nothing, "
            "but you must still draw, or else challenge."
        )
    else:
        passing = _(
            "If you neither swap nor draw, you have knocked. "
            "Once someone else has knocked, you may simply keep your hand."
        )
    if rules.taking_all_challenges:
        both = _("Only by taking all four of the monte, which is itself a knock.")
    else:
        both = _("No. A challenge takes your whole turn, so wait for your next one.")
    ranking = " > ".join(role_name(one.score.role) for one in role_examples(rules, plain=True))
    return {
        "pass": (_("Can I pass?"), passing, "P2 P3 P5"),
        "tie": (
            _("Who pays in a tie?"),
            _("Everyone who ties for the lowest hand pays one chip."),
            "O1 T3",
        ),
        "challenger": (
            _("What if the challenger loses?"),
            _("They pay one chip, like anyone else. A challenge brings no penalty and no bonus."),
            "O1 P5",
        ),
        "stock": (
            _("What if the stock runs out?"),
            _("It never does: you put one card under the stock for each card that you draw."),
            "P3",
        ),
        "pair": (
            _("Does a pair count?"),
            _("No. A tris needs three of a rank; with only two, add up your best suit."),
            "H5 H7",
        ),
        "ranking": (_("Which role beats which?"), ranking, "H3 H4 H5 H6"),
        "early": (
            _("Can I challenge on my first turn?"),
            _("Yes, on any turn and with any hand, unless someone has already done so."),
            "P2 P5",
        ),
        "both": (_("Can I swap and challenge in one turn?"), both, "P2 P4"),
    }


def _about_a_game(rules: Rules) -> dict[str, tuple[str, str, str]]:
    if rules.lives < rules.chips:
        chips = _(
            "%(chips)d chips each. One goes to the centre as the stake before the first deal."
        )
    else:
        chips = _("%(chips)d chips each. They are your lives: with none left, you are out.")
    return {
        "cards": (
            _("How many cards do we get?"),
            _("Four each, and a hand always stays at four. Four more lie face up as the monte."),
            "S4",
        ),
        "chips": (
            _("How many chips do we start with?"),
            chips % {"chips": rules.chips},
            "S1 S3",
        ),
        "suits": (
            _("Must the cards of a role share a suit?"),
            _("For a sequence, yes. A tris or four of a kind needs one rank, whatever the suits."),
            "H6 H4 H5",
        ),
        "late": (
            _("Can someone join late?"),
            _(
                "Neither account says. We suggest that they join between rounds, with as many new "
                "chips as the player who has fewest. A table seats eight at most."
            ),
            "",
        ),
        "leave": (
            _("Can someone leave early?"),
            _(
                "Neither account says. We suggest that they leave between rounds and put their "
                "chips in the centre. If they were to deal, the next player does."
            ),
            "",
        ),
        "length": (
            _("How long does a game take?"),
            _(
                "Roughly %(four)d minutes for four players, and %(eight)d for eight. The fewer "
                "chips you start with, the shorter the game."
            )
            % {"four": rough_minutes(4, rules), "eight": rough_minutes(8, rules)},
            "",
        ),
        "aim": (
            _("How do I play, and who wins?"),
            _(
                "Swap cards to build up one suit or make a role. In each round the lowest hand "
                "pays a chip, and the last player with a chip wins."
            ),
            "O5 O1 P2",
        ),
        "setup": (
            _("How do we set up?"),
            _(
                "Take a pack of 40 cards, give everyone %(chips)d chips, and draw for the first "
                "dealer, who deals four cards each."
            )
            % {"chips": rules.chips},
            "C1 S1 S2 S4",
        ),
        "ending": (
            _("How does a round end?"),
            _(
                "When someone has challenged and the others have had their last turn, or as soon "
                "as someone declares a Mambassa or Quarantuna."
            ),
            "P5 P6",
        ),
    }
