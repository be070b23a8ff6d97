"""Tasks on whose deal or turn it is (S2, P1, P5, O7)."""

from dataclasses import replace

from django.utils.translation import gettext as _

from rules.engine.cards import CARDS, PACK
from rules.engine.events import Round
from rules.engine.game import Game, strongest_draws
from rules.engine.moves import Challenge, LayDown, Phase, Stand
from rules.engine.options import Rules
from rules.engine.settling import settle
from rules.engine.turns import RoundState, deal_from, play
from rules.learn.scenes import Scene, Spot, faces
from rules.learn.seating import call, called, name, paid, payment, seats
from rules.learn.steps import Answer, Question, Reply, Wrong


def draw_for_the_deal(first: dict[str, str], again: dict[str, str] | None = None) -> Question:
    """Tap the strongest draw. Those who tie draw the cards of ``again``."""
    draws = {player: CARDS[code] for player, code in first.items()}
    best = strongest_draws(draws)
    scene = Scene("tiles", tuple(Spot(p, name(p), faces([draws[p]]), "seat") for p in draws))

    def judge(answer: Answer) -> Reply:
        if not set(answer.picked) <= set(best):
            raise Wrong(_("Someone drew a stronger card. The order is A, K, Q, J, then 7 to 2."))
        if len(answer.picked) < len(best):
            raise Wrong(_("Another card is just as strong: suits make no difference here."))
        if again:
            return Reply(draw_for_the_deal(again), (_("They tie, so they draw again."),))
        dealer = replace(scene.spot(best[0]), deals=True)
        line = _("%(name)s deals first.") % {"name": dealer.label}
        return Reply(scene.changed(best[0], dealer), (line,))

    prompt = _("Tap everyone who drew the strongest card.")
    hint = _("The strongest rank here is %(rank)s.") % {"rank": draws[best[0]].rank}
    return Question(prompt, hint, scene, judge, tuple(draws))


def order_of_play(game: Game) -> Question:
    """Tap the seats in the order in which the engine gives them their turns."""
    first = _under_way(game).to_move
    return _next_seat(seats(game, "ring"), (first, *game.after(first)[:-1]), 0, game.rules)


def _next_seat(scene: Scene, order: tuple[str, ...], turn: int, rules: Rules) -> Question:
    if turn:
        reason = _("Play goes anticlockwise: on to each player’s right-hand neighbour.")
    elif rules.dealer_starts:
        reason = _("Under meetup rules the dealer has the first turn.")
    else:
        reason = _("Under traditional rules the player on the dealer’s right starts.")

    def judge(answer: Answer) -> Reply:
        if answer.picked != (order[turn],):
            raise Wrong(reason)
        after = _numbered(scene, order[turn], turn + 1)
        if turn + 2 < len(order):
            return Reply(_next_seat(after, order, turn + 1, rules))
        return Reply(_numbered(after, order[-1], len(order)))

    hint = _("On this screen play runs bottom, right, top, left.")
    prompt = _("Tap the players in the order they play.")
    return Question(prompt, hint, scene, judge, order[turn:], "button", buttons={})


def who_plays_last_turns(game: Game, challenger: str) -> Question:
    state = play(replace(_under_way(game), to_move=challenger), Challenge())
    order = []
    while state.phase is not Phase.OVER:
        order.append(state.to_move)
        state = play(state, Stand())
    scene = called(seats(game, "ring"), challenger, game.rules)

    def judge(answer: Answer) -> Reply:
        if challenger in answer.picked:
            text = _("The player who made the %(call)s has finished: that hand stays as it is.")
            raise Wrong(text % call(game.rules))
        if len(answer.picked) < len(order):
            raise Wrong(_("You left someone out. Play goes right round, past the dealer too."))
        after = scene
        for turn, player in enumerate(order, 1):
            after = _numbered(after, player, turn)
        return Reply(after)

    prompt = _("Tap everyone who gets a last turn.")
    return Question(prompt, _("Only one player gets no last turn."), scene, judge, game.playing)


def who_deals_next(game: Game, *losers: str) -> Question:
    outcome = settle(game, Round(losers=losers))
    after = paid(seats(game, "ring"), outcome)
    # The chips are paid already, but the deal has not moved yet.
    scene = paid(
        seats(game, "ring"), replace(outcome, game=replace(outcome.game, dealer=game.dealer))
    )

    def judge(answer: Answer) -> Reply:
        player = answer.picked[0]
        if player == outcome.game.dealer:
            return Reply(after, (payment(outcome)["deals"],))
        if not outcome.game.chips[player]:
            raise Wrong(_("A player who is out never deals."))
        if game.rules.next_dealer == "rotate":
            raise Wrong(_("Whoever lost, the deal passes to the next player who is still in."))
        if player not in losers:
            raise Wrong(_("That player did not lose the round. The deal goes to a loser."))
        raise Wrong(_("That player lost too, but another loser comes sooner after the dealer."))

    hint = _("Start at the dealer and go anticlockwise: bottom, right, top, left.")
    return Question(_("Tap the next dealer."), hint, scene, judge, game.seats, "radio")


def _under_way(game: Game) -> RoundState:
    """Any round in which the dealer has laid down and nobody can declare."""
    mixed = sorted(PACK, key=lambda card: card.height)
    return play(deal_from(mixed, game.playing, game.dealer, game.rules), LayDown())


def _numbered(scene: Scene, player: str, number: int) -> Scene:
    spot = scene.spot(player)
    return scene.changed(player, replace(spot, badges=(str(number), *spot.badges), mood="active"))
