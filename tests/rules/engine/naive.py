"""The rulebook's table of hands, row by row, sharing nothing with the engine."""

ORDER = "AKQJ765432"
PACK = [rank + suit for suit in "SHDC" for rank in ORDER]
WORTH = {"A": 11, "K": 10, "Q": 10, "J": 10, "7": 7, "6": 6, "5": 5, "4": 4, "3": 3, "2": 2}
LONG = ["AKQJ", "KQJ7", "QJ76", "J765", "7654", "6543", "5432"]
SHORT = ["AKQ", "KQJ", "QJ7", "J76", "765", "654", "543", "432"]
SUITS_BEST_FIRST = {"french": "HDCS", "italian": "DSHC"}


def every(runs):
    """Each run in each suit: its cards, its place among the runs, and its suit."""
    return [
        ({rank + suit for rank in run}, place, suit)
        for place, run in enumerate(runs)
        for suit in "SHDC"
    ]


def evaluator(ace_low, set_order, sequence_suits, pack):
    """A function from four cards to role, points and a tie-break in which more is better."""
    longs = every(LONG + ["432A"] * ace_low)
    shorts = every(SHORT + ["32A"] * ace_low)
    sets = ORDER if set_order == "natural" else "A234567JQK"

    def sequence(hand, runs):
        if len({suit for _, suit in hand}) > 2:
            return None
        for cards, place, suit in runs:
            if cards <= hand:
                return -place, -SUITS_BEST_FIRST[pack].index(suit) if sequence_suits else 0
        return None

    def evaluate(cards):
        hand = set(cards)
        ranks = [card[0] for card in cards]
        commonest = max(ranks, key=ranks.count)
        long = sequence(hand, longs)
        if ranks == ["A"] * 4:
            return "mambassa", 44, ()
        if long and set(ranks) == set("AKQJ"):
            return "quarantuna", 41, long
        if ranks.count(commonest) == 4:
            return "four_of_a_kind", 40, (-sets.index(commonest),)
        if long:
            return "long_sequence", 39.5, long
        if ranks.count(commonest) == 3:
            return "tris", 39, (-sets.index(commonest),)
        if short := sequence(hand, shorts):
            return "short_sequence", 38.5, short
        totals = dict.fromkeys("SHDC", 0)
        for rank, suit in cards:
            totals[suit] += WORTH[rank]
        return "plain", max(totals.values()), ()

    return evaluate
