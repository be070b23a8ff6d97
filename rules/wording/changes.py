"""What a referee changed between rounds, in a sentence."""

from django.utils.translation import gettext as _

from rules.engine import events
from rules.engine.game import Game
from rules.wording.cards import chip_count, listed
from rules.wording.payments import gives_text, takes_text


def change_text(change: events.Change | events.Correct, before: Game, after: Game) -> str:
    name = after.name
    match change:
        case events.Join(player):
            facts = {"name": name(player), "chips": chip_count(after.chips[player])}
            return _("%(name)s sits down with %(chips)s.") % facts
        case events.Leave(player):
            return _("%(name)s leaves the table.") % {"name": name(player)}
        case events.Rename(player, new):
            return _("%(old)s now goes by %(new)s.") % {"old": before.name(player), "new": new}
        case events.Reseat(seats):
            return _("The order of play is now %(names)s.") % {"names": listed(map(name, seats))}
        case events.SetDealer(player):
            return _("The deal passes to %(name)s.") % {"name": name(player)}
        case events.MoveChips(player, chips, note):
            return _move_text(name(player), chips) + (f" ({note})" if note else "")
        case events.End():
            return _("Time is called: places go by chips.")
        case events.Correct(adjust=adjust):
            moves = [_move_text(name(p), count) for p, count in (adjust or {}).items() if count]
            return " ".join([_("An earlier round is corrected, and play stands."), *moves])


def _move_text(name: str, count: int) -> str:
    return takes_text(name, count) if count > 0 else gives_text(name, -count)
