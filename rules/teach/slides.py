"""The slides. Only the cards are written here: the engine plays them, and ``brief`` words them."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.cards import PACK, Card, Hand
from rules.engine.events import Round
from rules.engine.game import Game, game_under_way, new_game, seats_after
from rules.engine.hands import Role
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.engine.settling import settle
from rules.engine.turns import RoundState, deal_from, play
from rules.examples import EXAMPLES
from rules.reference import brief
from rules.reference.brief import ShortRule
from rules.teach.first_round import first_round
from rules.teach.hand_frames import by_suit, card_points, close_up, held, highest, ladder, left_out
from rules.teach.stage import Frame, Line, Look, Piece, Pose, Slide
from rules.teach.table_frames import CENTRE, dealing, ring, staking, three_seats
from rules.teach.turn_frames import call, looking, moving, table

_PLAYERS = ("1", "2", "3")
_ORDINARY_DEAL = "AH KH 7H 2C  JC 4C 3D 2S  KS 7S 4S 5D  QH 6C 3S 7D"


def slides(rules: Rules) -> list[Slide]:
    makers = (
        _aim,
        _table,
        _turn,
        _counting,
        _roles,
        _challenge,
        _declaring,
        _deal,
        _dealer,
        _ties,
        _next_round,
    )
    return [make(rules) for make in makers]


def _illustrated(rule: ShortRule, *pictures: list[Frame]) -> list[Line]:
    """Return a line for each sentence of the rule. A missing picture is an error, not a cut."""
    return [Line(text, frames) for text, frames in zip(rule.sentences, pictures, strict=True)]


def dealt_face_up(rules: Rules) -> list[Frame]:
    """The first seat deals. A dealer who may not look at their own four keeps them face down."""
    game, hands = new_game(_PLAYERS, "1", rules), _dealt(_ORDINARY_DEAL, rules).hands
    shown = _PLAYERS if rules.dealer_sees_own_hand else _PLAYERS[1:]
    tags = {"1": pgettext("picture", "Dealer")}
    return [
        three_seats(game, hands, face_up=up, looks={"1": "lit"}, tags=tags) for up in ((), shown)
    ]


def _dealt(cards: str, rules: Rules) -> RoundState:
    """Three hands, the four dealt to nobody, then the top of the stock. The first seat deals."""
    top = read_cards(cards)
    return deal_from([*top, *(card for card in PACK if card not in top)], _PLAYERS, "1", rules)


def _under_way(cards: str, rules: Rules) -> RoundState:
    return replace(_dealt(cards, rules), phase=Phase.TURN)


def _aim(rules: Rules) -> Slide:
    game = new_game(_PLAYERS, "1", rules)
    hands = _dealt(_ORDINARY_DEAL, rules).hands
    seated = three_seats(game, hands)
    gathered = {p: Pose(*CENTRE[:2], 0.76, "back") for p in seated if p.kind == "card"}
    paying = _paying(game, hands)
    game, ending = settle(game, Round(hands)).game, []
    for loser in ("2", "3"):
        while game.chips[loser]:
            game = settle(game, Round(losers=(loser,))).game
        out = [player for player in game.seats if not game.chips[player]]
        looks: dict[str, Look] = dict.fromkeys(out, "dim")
        tags = dict.fromkeys(out, pgettext("picture", "Out"))
        if game.winner:
            looks[game.winner], tags[game.winner] = "lit", pgettext("picture", "Winner")
        left = {player: hands[player] for player in game.playing}
        ending.append(three_seats(game, left, looks=looks, tags=tags))
    lines = [
        *_illustrated(brief.lives(rules), [seated | gathered, seated]),
        *_illustrated(brief.lowest_pays(rules), paying),
        *_illustrated(brief.going_out(rules), ending),
    ]
    return Slide("aim", _("Don’t be last"), lines)


def _table(rules: Rules) -> Slide:
    state = _under_way(_ORDINARY_DEAL, rules)
    lines = [
        *_illustrated(brief.pack(rules), left_out()),
        *_illustrated(brief.stake(rules), staking(new_game(_PLAYERS, "1", rules))),
        Line(
            _("The monte is 4 face-up cards to swap with."),
            [table(state, "1"), table(state, "1", state.monte)],
        ),
    ]
    return Slide("table", _("On the table"), lines)


def _turn(rules: Rules) -> Slide:
    turn = first_round(len(_PLAYERS), rules).turns[1]
    swap, draw = (moving(*pair) for pair in zip(turn.states, turn.moves, strict=False))
    poor = _under_way("2D 3H 4C 6S  AS 5S 6D 2H  KD 7D 4S 3C  KC QC 7C 5C", rules)
    draws = [draw, moving(poor, Exchange(poor.hands["1"], poor.monte))]
    if not rules.draw_is_compulsory:
        good = _under_way("AS KS 7S 5S  KH 6H 3D 2C  QD 7D 4C 2H  2D 3H 3C 5C", rules)
        draws.append(moving(play(good, Exchange()), Stand()))
    lines = [*_illustrated(brief.swap(rules), swap), *_illustrated(brief.draw(rules), *draws)]
    return Slide("turn", _("Swap, then draw"), lines)


def _counting(rules: Rules) -> Slide:
    hand = EXAMPLES["H7"][0]
    lines = _illustrated(
        brief.counting(rules),
        card_points(read_cards("AD KD QD JD 7D 2D")),
        [held(hand), by_suit(hand, rules)],
        [by_suit(hand, rules, best_lit=True)],
    )
    return Slide("counting", _("Count one suit"), lines)


def _roles(rules: Rules) -> Slide:
    def pair(*roles: Role) -> list[Frame]:
        return [close_up(roles, rules)] * 2

    lines = [
        *_illustrated(brief.roles(rules), [ladder(rules)] * 2),
        *_illustrated(brief.sequences(rules), pair(Role.LONG_SEQUENCE, Role.SHORT_SEQUENCE)),
        Line(
            _("A tris is 3 of one rank; four of a kind is 4."), pair(Role.FOUR_OF_A_KIND, Role.TRIS)
        ),
        Line(_("Best are 4 aces, then A-K-Q-J of one suit."), pair(Role.MAMBASSA, Role.QUARANTUNA)),
    ]
    return Slide("roles", _("Six roles"), lines)


def _challenge(rules: Rules) -> Slide:
    game = new_game(_PLAYERS, "1", rules)
    state = _under_way("AS KS 7S 5S  KH 6H 3D 2C  QD 7D 4C 2H  2S 3S 3C 5C  5H 4D", rules)
    state = play(state, Challenge())
    pile = Pose(345, 46, 0.76, "back")
    passed: list[Card] = []

    def seats(tags: dict[str, str]) -> Frame:
        stock = {Piece("card", card, over_the_pile=True): pile for card in state.stock[:2]}
        stock |= {Piece("card", card): pile for card in passed}
        looks: dict[str, Look] = dict.fromkeys(tags, "lit")
        seated = three_seats(game, state.hands, face_up=["1"], looks=looks, tags=tags)
        return stock | seated | {Piece("pile"): pile}

    calling, last_turns = [seats({}), seats({"1": call(state).text})], []
    while state.phase is not Phase.OVER:
        player = state.to_move
        passed.append(state.hands[player][-1])
        state = play(play(state, Exchange()), Draw(passed[-1]))
        last_turns.append(seats({player: pgettext("picture", "Last turn")}))
    title = _("Knock, and show") if rules.knocks else _("Challenge, and show")
    ending = [*last_turns, *_paying(game, state.hands)]
    lines = _illustrated(brief.challenge(rules), calling, ending, last_turns)
    return Slide("challenge", title, lines)


def _declaring(rules: Rules) -> Slide:
    # A round has been lost already, so that there is something in the centre to take.
    game = settle(new_game(_PLAYERS, "1", rules), Round(losers=("1",))).game
    if not game.chips["1"]:
        game = new_game(_PLAYERS, "1", rules)

    def declared(cards: str) -> list[Frame]:
        hands = _dealt(f"{cards}  JC 4C 3D 2S  KD 7D 4S 5D", rules).hands
        outcome = settle(game, Round(hands))
        looks: dict[str, Look] = {"1": "lit", **dict.fromkeys(outcome.losers, "bad")}
        tags = {"1": pgettext("picture", "Declares")}
        tags |= dict.fromkeys(outcome.losers, pgettext("picture", "Pays"))
        return [
            three_seats(moment, hands, face_up=hands, looks=looks, tags=tags)
            for moment in (game, outcome.game)
        ]

    top_two = [close_up((Role.MAMBASSA, Role.QUARANTUNA), rules)] * 2
    lines = _illustrated(
        brief.declaring(rules), top_two, declared("AS AH AD AC"), declared("AH KH QH JH")
    )
    return Slide("declaring", _("Two roles end the round"), lines)


def _deal(rules: Rules) -> Slide:
    state = _dealt(_ORDINARY_DEAL, rules)
    seats = ("1", "2", "3", "4", "5")
    order = seats if rules.dealer_starts else seats_after(seats, "1")
    lines = [
        *_illustrated(brief.first_dealer(rules), highest(read_cards("4C KH 7S"))),
        *_illustrated(brief.deal(rules), dealing(state)),
        *_illustrated(brief.direction(rules), [ring(order, "1", player) for player in order[:3]]),
    ]
    return Slide("deal", pgettext("heading", "The deal"), lines)


def _dealer(rules: Rules) -> Slide:
    def choosing(seen: str, unseen: str) -> RoundState:
        own, spare = (seen, unseen) if rules.dealer_sees_own_hand else (unseen, seen)
        return _dealt(f"{own}  AS 6S 5H 2H  AD 7D 3C 4S  {spare}", rules)

    poor, good = choosing("2C 4D 6H 3S", "KH QH 5S 7C"), choosing("JS JH JD 4C", "KS 2D 5C 7H")
    lines = _illustrated(
        brief.dealers_choice(rules), looking(poor), moving(poor, LayDown()), moving(good, Keep())
    )
    return Slide("dealer", _("The dealer’s choice"), lines)


def _ties(rules: Rules) -> Slide:
    game = new_game(_PLAYERS, "1", rules)
    showdowns = (
        "AS AH AD 5C  KS KH KD 4C  3S 3H 3D 6C",
        "JS QS KS 2D  5H 6H 7H 2C  3D 4D 5D KC",
        "AS KS 7S 5D  KH 6H 3D 2C  QD 6D AC 2H",
    )
    pictures = [_paying(game, _dealt(cards, rules).hands) for cards in showdowns]
    return Slide("ties", _("Equal points"), _illustrated(brief.ties(rules), *pictures))


def _next_round(rules: Rules) -> Slide:
    def passing(chips: tuple[int, ...], *losers: str) -> list[Frame]:
        game = game_under_way(dict(zip(_PLAYERS, chips, strict=True)), "1", rules)
        looks: dict[str, Look] = dict.fromkeys(losers, "bad")
        frames = []
        for moment in (game, settle(game, Round(losers=losers)).game):
            tag = pgettext("picture", "Winner") if moment.winner else pgettext("picture", "Dealer")
            lit: dict[str, Look] = {moment.dealer: "lit"}
            frames.append(three_seats(moment, {}, looks=looks | lit, tags={moment.dealer: tag}))
        return frames

    deals = [passing((2, 2, 2), "3")]
    if rules.next_dealer == "loser":
        deals.append(passing((2, 2, 1), "3"))
    lines = [
        *_illustrated(brief.next_dealer(rules), *deals),
        *_illustrated(brief.all_out(rules), passing((1, 1, 1), *_PLAYERS)),
    ]
    return Slide("next-round", _("The next round"), lines)


def _paying(game: Game, hands: Mapping[str, Hand]) -> list[Frame]:
    """All hands shown, before and after the lowest have paid."""
    outcome = settle(game, Round(hands))
    looks: dict[str, Look] = dict.fromkeys(outcome.losers, "bad")
    tags = dict.fromkeys(outcome.losers, pgettext("picture", "Lowest"))
    return [
        three_seats(moment, hands, face_up=hands, looks=looks, tags=tags)
        for moment in (game, outcome.game)
    ]
