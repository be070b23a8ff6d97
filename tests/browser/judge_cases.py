"""Seeded cases for the phone's judge, each with the engine's answer."""

import json
from contextlib import suppress
from dataclasses import asdict, replace

from referee.tables.results import chat_summary, results
from rules.engine import events, record
from rules.engine.cards import CARDS, PACK
from rules.engine.changes import latecomer_chips
from rules.engine.corrections import game_before, propose, rounds_to_mend, standing_round
from rules.engine.game import new_game
from rules.engine.hands import score
from rules.engine.log import replay
from rules.engine.near_misses import near_misses
from rules.engine.options import OPTIONS, PACKS, PRESETS, make_rules
from rules.engine.record import write_entry
from rules.engine.refusal import Refusal
from rules.wording.changes import chip_moves, told_step
from rules.wording.hands import near_miss_text, role_name, score_text, working
from rules.wording.payments import next_line, outcome_rules
from rules.wording.refusals import refusal_text
from rules.wording.rule_titles import rule_title
from rules.wording.verdicts import explain
from tests.rules.engine.strategies import random_entry, round_steps

# Names that would upset a script which used them as keys or patterns.
NAMES = ["Ann", "佐藤", "__proto__", "$&", "%(name)s", "<b>", "constructor", "🃏 Joe"]
# Few ranks make for roles and ties.
RANK_GROUPS = ["AKQJ765432", "AKQJ7", "A2345", "QJ765", "AK234"]


def any_rules(random):
    options = {name: random.choice(option.values) for name, option in OPTIONS.items()}
    return make_rules(random.choice(list(PRESETS)), random.choice(PACKS), options)


def deal(random, players):
    ranks = random.choice(RANK_GROUPS)
    cards = random.sample(PACK, len(PACK))
    cards.sort(key=lambda card: card.rank in ranks)
    if random.random() < 0.3:
        # Four at a time from a pack in order gives long sequences and sets of four.
        by = random.choice([lambda c: c.number, lambda c: c.height])
        cards = sorted(PACK, key=by, reverse=True)[: random.choice([40, 40, 39, 38, 36])]
    elif random.random() < 0.15:
        suits = random.sample("SHDC", random.randint(1, 2))
        best = [CARDS[rank + suit] for suit in suits for rank in "AKQJ"]
        best = random.choice([best, best, [card for card in PACK if card.rank == "A"]])
        cards = [card for card in cards if card not in best] + best
    hands = [tuple(random.sample([cards.pop() for _ in range(4)], 4)) for _ in players]
    return dict(zip(players, random.sample(hands, len(hands)), strict=True))


def any_round(random, game):
    players = random.sample(game.playing, len(game.playing))
    count = random.choice([1, 1, 1, 2, 3, 8])
    some, rest = tuple(players[:count]), tuple(players[count:])
    hands = deal(random, players)
    entered = random.choice(
        [
            *[events.Round(losers=some)] * 3,
            *[events.Round(hands)] * 3,
            events.Round({player: hands[player] for player in some}, safe=rest),
            events.Round(losers=some, quarantuna=players[-1]),
            events.Round(mambassa=players[0]),
        ]
    )
    if random.random() < 0.85:
        return entered
    anyone = random.choice([*game.chips, "Nobody"])
    slips = [
        {"losers": (anyone,)},
        {"losers": ()},
        {"safe": (*entered.safe, anyone)},
        {"quarantuna": anyone},
        {"mambassa": anyone},
        {"hands": {player: hands[player] for player in players[1:]}, "quarantuna": players[0]},
        {"hands": {player: hands[player] for player in players[1:]}, "mambassa": players[0]},
        {"hands": {player: hands[player] for player in some}},
        {"hands": hands | {players[0]: hands[players[-1]]}},
    ]
    return replace(entered, **random.choice(slips))


def any_slip(random, game):
    """A rare entry between rounds. The engine refuses most of these."""
    one, other = (random.choice([*game.chips, "Nobody"]) for _ in range(2))
    name = random.choice([game.name(other), "", "x" * 31, "bell\a", "遅刻9"])
    return random.choice(
        [
            events.Join(name, random.choice([None, 0, 100])),
            events.Join("Zed", after=one, replaces=other),
            events.Rename(one, name),
            events.Reseat(game.seats[1:]),
            events.End(),
            events.MoveChips(one, random.choice([0, 9, -9]), random.choice(["", "x" * 201])),
            events.Result(((one,), (other,))),
            events.Correct(random.randint(0, 9), events.Round(losers=(one,)), mend=True),
        ]
    )


def game_case(random):
    """A game in which anything is entered, and what the engine makes of each entry."""
    players = random.sample(NAMES, random.randint(3, 8))
    labels = random.choice([{}, {}, {players[0]: "Label", f"遅刻{len(players)}": "Late"}])
    start = new_game(players, random.choice(players), any_rules(random))
    log = replay(replace(start, renamed=labels), [])
    case = {"record": record.dumps(log), "names": labels, "entries": []}
    answers = []
    for _ in range(50):
        entry = random.choice([events.Undo(), events.Undo(), events.Redo()])
        luck = random.random()
        if log.undone and random.random() < 0.1:
            entry = events.Redo()
        elif luck < 0.05:
            entry = any_slip(random, log.game)
        elif luck < (0.15 if log.game.over else 0.5):
            entry = any_round(random, log.game)
        elif luck < 0.9:
            with suppress(Refusal):
                entry = random_entry(random, log)
        case["entries"].append(write_entry(entry))
        try:
            log = log.plus(entry)
            answers.append(_table(log))
        except Refusal as refusal:
            answers.append(_refusal(refusal, log.game.rules, log.game.name))
    steps = random.sample(round_steps(log), min(len(round_steps(log)), 4))
    asked = [(s.number, random.choice([any_round(random, s.before), None])) for s in steps]
    case["corrections"] = [(number, _written(entered)) for number, entered in asked]
    answers += [_proposal(log, number, entered) for number, entered in asked]
    return case, [*answers, _whole_story(log)], log


def _position(game):
    seats = [(player, game.name(player), game.chips[player]) for player in game.seats]
    return [seats, game.pot, game.dealer, game.rounds, game.over, game.winner]


def _table(log):
    by_round = isinstance(log.entries[-1], events.Round)
    return {
        "game": _position(log.game),
        "results": [asdict(one) for one in results(log)],
        "step": told_step(log, log.steps[-1], log.game.name) if log.steps else None,
        "moves": _moves(log.previous, log.game, isinstance(log.entries[-1], events.Undo)),
        "rules": outcome_rules(log.steps[-1].outcome) if by_round else None,
        "edits": [[edit.number for edit in edits] for edits in (log.done, log.undone)],
        "offers": [log.game.to_rank, latecomer_chips(log.game)],
    }


def _moves(before, after, undoing=False):
    return [*chip_moves(before, after, after.name, undoing), next_line(after, after.name)]


def _proposal(log, number, entered):
    try:
        proposal = propose(log, number, entered)
    except Refusal as refusal:
        return _refusal(refusal, log.game.rules, log.game.name)
    return {
        "standing": _written(standing_round(log, number)),
        "table": _position(game_before(log, number)),
        "entry": write_entry(proposal.entry),
        "moves": _moves(proposal.before, proposal.after),
        "conflict": proposal.conflict and _reason(proposal.conflict, log.game),
    }


def _whole_story(log):
    in_force = {edit.number for edit in log.done}
    edits = [
        number
        for number, entry in enumerate(log.entries, 1)
        if not isinstance(entry, events.Undo | events.Redo)
    ]
    return {
        "record": record.dumps(log),
        "summary": chat_summary(log),
        "toMend": [
            {"number": one.number, "round": one.round, "reason": _reason(one.reason, log.game)}
            for one in rounds_to_mend(log)
        ],
        "undone": [number not in in_force for number in edits],
        "rounds": [
            _history_of_round(log, step)
            for step in log.steps
            if isinstance(log.entry(step.number), events.Round)
        ],
    }


def _history_of_round(log, step):
    """Its number, who dealt it, and each way in which it has been entered, oldest first."""
    versions = [log.entry(step.number), *(one.round for one in log.corrections(step.number))]
    dealer = log.game.name(step.before.dealer) if step.outcome else ""
    return [step.number, dealer, *map(_written, versions)]


def _written(entered):
    return entered and write_entry(entered)


def _reason(refusal, game):
    return refusal_text(refusal, game.rules.pack, game.name)


def _refusal(refusal, rules, name):
    return {"refused": [refusal.code, refusal.rule, refusal_text(refusal, rules.pack, name)]}


def showdown_case(random):
    rules = any_rules(random)
    hands = deal(random, [str(number) for number in range(random.choice([1, 2, 2, 2, 3, 8]))])
    declarer = random.choice([None, None, "0"])
    shown = [{"player": p, "name": NAMES[int(p)], "cards": cards} for p, cards in hands.items()]
    told = explain(hands, rules, lambda player: NAMES[int(player)], declarer)
    answer = {
        "headline": told.headline,
        "reasons": [asdict(reason) for reason in told.reasons],
        "notes": [asdict(note) for note in told.notes],
        "losers": told.losers,
        "claimants": told.claimants,
        "declarer": told.declarer,
        "deciding": told.deciding,
        "otherwise": told.otherwise,
        "rows": [
            {name: getattr(row, name) for name in ("player", "name", "cards", "place", "pays")}
            | {"score": told_score(row.cards, rules)}
            for row in told.rows
        ],
        "alternatives": [
            {
                "title": one.title,
                "effects": one.effects,
                "rules": _cites(one.rule_ids, one.under),
                "under": asdict(one.under),
            }
            for one in told.alternatives
        ],
    }
    return [shown, asdict(rules), declarer], answer


def told_score(cards, rules):
    scored = score(cards, rules)
    return {
        "role": scored.role,
        "roleName": role_name(scored.role),
        "points": scored.points,
        "text": score_text(scored),
        "working": working(scored, rules.pack),
        "counting": scored.counting,
        "strength": scored.strength,
        "rules": scored.rule_ids,
        "misses": [
            {
                "kind": miss.kind,
                "cards": miss.cards,
                "rule": miss.rule,
                "text": near_miss_text(miss),
            }
            for miss in (near_misses(cards, rules) if len(cards) == 4 else ())
        ],
    }


def _cites(rule_ids, rules):
    return [{"id": rule, "title": rule_title(rule, rules)} for rule in rule_ids]


def as_json(value):
    return json.loads(json.dumps(value))
