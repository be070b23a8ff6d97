from contextlib import suppress

from hypothesis import strategies as st

from rules.engine import events
from rules.engine.cards import PACK
from rules.engine.corrections import propose
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import OPTIONS, PACKS, PRESETS, Rules
from rules.engine.refusal import Refusal

any_rules = st.builds(
    Rules,
    preset=st.sampled_from(list(PRESETS)),
    pack=st.sampled_from(PACKS),
    **{name: st.sampled_from(option.values) for name, option in OPTIONS.items()},
)
any_hand = st.lists(st.sampled_from(PACK), min_size=4, max_size=4, unique=True).map(tuple)
seeds = st.integers(0, 2**32)
# Lone surrogates included: JSON escapes and command lines can both carry them.
any_text = st.text(st.characters())


def random_round(random, game):
    players = list(game.playing)
    random.shuffle(players)
    losers = tuple(players[: random.choice([1, 1, 1, 2, 8])])
    cards = random.sample(PACK, 40)
    dealt = {player: tuple(cards[4 * at : 4 * at + 4]) for at, player in enumerate(players)}
    return random.choice(
        [
            *[events.Round(losers=losers)] * 4,
            events.Round(dealt),
            events.Round({p: dealt[p] for p in losers}, safe=tuple(players[len(losers) :])),
            events.Round(losers=tuple(players[1:2]), quarantuna=players[0]),
            events.Round(mambassa=players[0]),
        ]
    )


def random_result(random, game):
    groups = {}
    others = [player for player in game.chips if game.over and random.random() < 0.5]
    for player in dict.fromkeys([*game.to_rank, *others]):
        groups.setdefault(random.randrange(12), []).append(player)
    return events.Result(tuple(tuple(groups[turn]) for turn in sorted(groups)))


def round_steps(log):
    return [step for step in log.steps if step.outcome or step.event is None]


def random_correction(random, log, step):
    """Mostly as the site proposes it, and sometimes in a form that an earlier version wrote."""
    entered = random.choice([random_round(random, step.before), None])
    one, other = random.sample(list(log.game.chips), 2)
    if random.random() < 0.8:
        return propose(log, step.number, entered).entry
    older = [{}, {"keep_dealers": True}, {"adjust": {one: 1, other: -1}}, {"adjust": {}}]
    return events.Correct(step.number, entered, **random.choice(older))


def random_entry(random, log):
    game = log.game
    someone, newcomer = random.choice(list(game.chips)), f"遅刻{len(game.chips)}"
    if random.random() < 0.6:
        return random_round(random, game)
    if random.random() < 0.3 and round_steps(log):
        step = random.choice(round_steps(log))
        return random_correction(random, log, step)
    return random.choice(
        [
            events.Join(newcomer),
            events.Join(newcomer, chips=2, after=someone),
            events.Join(newcomer, replaces=someone),
            events.Leave(someone),
            events.Rename(someone, f"{someone[:9]}'"),
            events.Reseat(tuple(random.sample(game.seats, len(game.seats)))),
            events.SetDealer(someone),
            events.MoveChips(someone, random.choice([-2, -1, 1, 2]), random.choice(["", "罰"])),
            events.End() if random.random() < 0.2 else events.Undo(),
            random_result(random, game) if random.random() < 0.4 else events.Undo(),
            events.Join(someone),
            events.Undo(),
            events.Redo(),
        ]
    )


def random_log(random, rules, most=40):
    """An evening in which anything may happen. What the engine refuses is left out."""
    players = "ABCDEFGH"[: random.randint(3, 8)]
    log = replay(new_game(players, random.choice(players), rules), [])
    for _ in range(random.randint(1, most)):
        with suppress(Refusal):
            log = log.plus(random_entry(random, log))
    return log
