"""Where everyone stands, as a list and as a message for a chat."""

from dataclasses import dataclass

from rules.engine.log import Log
from rules.wording.options import rules_text
from rules.wording.payments import fate_text, result_title
from rules.wording.sentences import say


@dataclass(frozen=True)
class Result:
    player: str
    place: int
    name: str
    chips: int
    fate: str


def results(log: Log) -> list[Result]:
    game = log.game
    last_steps = {player: step for step in log.steps for player in step.before.playing}
    found = []
    for player, place in game.places.items():
        last = last_steps.get(player)
        fate = fate_text(
            game, player, last.after.rounds if last else 0, bool(last and last.outcome)
        )
        found.append(Result(player, place, game.name(player), game.chips[player], fate))
    return found


def chat_summary(log: Log) -> str:
    game = log.game
    if game.ranked:
        title = say("summary ranked")
    elif game.over:
        title = result_title(game.rounds) % {"count": game.rounds}
    else:
        title = say("summary so far", count=game.rounds)
    lines = [say("summary place", place=r.place, name=r.name, fate=r.fate) for r in results(log)]
    return "\n".join([title, *lines, rules_text(game.rules)])
