"""The view that starts a finished table's next game, with the same players, rules and key."""

from urllib.parse import urlencode

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from mambassa_site.web.errors import problem
from referee.common.lookup import refereed_table
from referee.common.writes import Declined, Write
from referee.models import Table
from referee.tables import store
from referee.tables.owners import owner_of
from referee.tables.refusals import error_text
from referee.tables.replays import load_log
from rules.engine.game import MIN_PLAYERS, new_game
from rules.engine.log import replay
from rules.engine.refusal import Refusal
from rules.web.choosing import rules_query


@require_POST
def rematch(request: HttpRequest, slug: str) -> HttpResponse:
    table, write = refereed_table(request, slug), Write.of(request)
    try:
        with transaction.atomic():
            table = store.lock(table)
            return redirect(table.next_url or _next_page(request, write, table))
    except (Refusal, Declined) as error:
        return problem(request, 422, _("No rematch was started"), error_text(error))


def _next_page(request: HttpRequest, write: Write, table: Table) -> Table | str:
    game = load_log(table).game
    if not game.over:
        raise Declined(_("This game is not over."))
    if following := owner_of(table).next_game(request, write):
        return following
    players = [player for player in game.seats if player not in game.left]
    names = [game.name(player) for player in players]
    if len(players) < MIN_PLAYERS:
        # The start form reads this, and asks for more players.
        fields = {"names": "\n".join(names), **rules_query(game.rules)}
        return f"{reverse('referee')}#new&{urlencode(fields)}"
    # The deal is offered to the winner; the table can still draw for it (S2).
    dealer = next(player for player in game.places if player in players)
    start = new_game(names, game.name(dealer), game.rules)
    purpose = f"rematch of {table.slug}"
    # A time that is still ahead is usually the evening's, so it holds for the next game too.
    finish_at = table.finish_at if table.finish_at and table.finish_at > timezone.now() else None
    table.rematch = store.open_table(
        request, write, replay(start, ()), purpose, key=table.key, finish_at=finish_at
    )
    store.touch(table, "rematch")
    # Lists go by the last change, and the new game belongs above the old.
    table.rematch.save(update_fields=["updated"])
    return table.rematch
