"""The game, its aim and its pack."""

from django.utils.translation import gettext as _

from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.learn.scenes import Scene, Spot, faces
from rules.learn.seating import fresh_game
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.pack import find_the_twin, order_cards, thin_the_pack
from rules.learn.tasks.paying import shown, who_pays


def lesson(rules: Rules) -> Lesson:
    aces, ranks = read_cards("AD AH AS AC"), read_cards("KD QH JS 7C")
    steps = (
        Step(
            "welcome",
            _("Welcome to the table"),
            _(
                "Mambassa comes from the Marche, on Italy’s Adriatic coast. All it takes is one "
                "pack, some chips and a few friends, and the more of you there are, the better it "
                "gets."
            ),
            Scene("fan", (Spot("aces", faces=faces(aces, pack="italian")),)),
        ),
        Step(
            "aim",
            _("Don’t be last"),
            _(
                "Everyone holds four cards, and each round the lowest hand pays a chip. Chips are "
                "lives, and the last player who has any wins the game."
            ),
            who_pays(
                fresh_game(rules),
                shown(fox="AH KH 5H 3C", owl="6S 4S 7H 3D", bear="QD 7D 4D 2C"),
                easy=True,
                says="pays",
            ),
            moral=_("You never need the best hand, only not the worst."),
        ),
        Step(
            "pack",
            _("Make a pack of 40"),
            _(
                "Any ordinary pack will do. Take out the 8s, 9s and 10s and the jokers, and 40 "
                "cards are left."
            ),
            thin_the_pack("AS 2S 7S 8S 9S 10S JS joker"),
            "C1",
            moral=_("Do the same in the other three suits, and you are ready to play."),
        ),
        Step(
            "strength",
            _("Which card is stronger?"),
            _(
                "The ace is strongest, then king, queen and jack. The numbers follow, from 7 down "
                "to 2."
            ),
            order_cards(rules, "7H KC 3D AS JD"),
            "C1",
            moral=_("With the 8, 9 and 10 gone, the 7 comes right after the jack."),
        ),
        Step(
            "italian",
            _("The Italian cards"),
            _(
                "In Italy the suits are coins, cups, swords and batons, and the pictures are the "
                "re, the cavallo on his horse, and the fante. They match the cards you know one "
                "for one, so the game is the same."
            ),
            Scene(
                "cards",
                (
                    Spot("french", _("French pack"), faces(ranks, pack="french")),
                    Spot("italian", _("Italian pack"), faces(ranks, pack="italian")),
                ),
            ),
            "C3",
        ),
        Step(
            "italian-twin",
            _("Find its twin"),
            _(
                "Coins are diamonds, cups are hearts, swords are spades and batons are clubs. The "
                "re is the king, the cavallo the queen, and the fante the jack."
            ),
            find_the_twin("QD", "KD QH QD JS"),
            "C3",
            moral=_("You can take these lessons in either pack: the switch is in the menu above."),
        ),
    )
    return Lesson(_("Meet the game"), _("The aim, the pack and the Italian cards"), "AD", steps)
