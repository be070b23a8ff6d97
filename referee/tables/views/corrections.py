"""Correcting or removing a past round, with the consequences shown first."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from referee.common.lookup import refereed_table
from referee.common.writes import Declined, Stale, Write
from referee.models import Table
from referee.tables import store, story
from referee.tables.forms.round import RoundForm, fields_of
from referee.tables.refusals import error_text, stale_reasons
from referee.tables.replays import load_log
from referee.tables.wording import table_moves
from rules.engine.corrections import Misfit, Proposal, game_before, propose, rounds_to_mend
from rules.engine.events import Round
from rules.engine.log import Log, Step
from rules.engine.refusal import Refusal
from rules.engine.settling import settle


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """The address holds the proposed round; a POST to the same address makes the correction."""
    table = refereed_table(request, slug)
    reasons, status = [], 200
    if request.method == "POST":
        write = Write.of(request)
        try:
            store.append(table, write, lambda log: _proposal(log, number, request.GET).entry)
            return _onwards(table, number)
        except Stale:
            table.refresh_from_db()
            reasons, status = stale_reasons(table, write.revision), 409
        except (Refusal, Declined) as error:
            reasons, status = [error_text(error, load_log(table))], 422

    log = load_log(table)
    step = _step(log, number)
    standing = story.standing_round(log, step)
    context: dict[str, Any] = {
        "table": table,
        "round": step.before.rounds + 1,
        "reasons": reasons,
        "was": story.version_lines(log, step, standing),
    }
    if request.GET and "edit" not in request.GET:
        try:
            context |= _consequences(log, step, _proposal(log, number, request.GET))
            return render(request, "tables/consequences.html", context, status=status)
        except (Refusal, Declined) as error:
            if (text := error_text(error, log)) not in reasons:
                reasons.append(text)
    data = request.GET or fields_of(standing or Round())
    context |= {
        "form": RoundForm(game_before(log, number), log.game.name, data),
        "removable": standing is not None,
    }
    return render(request, "tables/correct.html", context, status=status)


def _onwards(table: Table, corrected: int) -> HttpResponse:
    """To the next round that needs mending, and once there is none, back to the table."""
    table.refresh_from_db()
    if misfit := _next_misfit(load_log(table), corrected):
        return redirect("table:correct", table.slug, misfit.number)
    return redirect(table)


def _next_misfit(log: Log, corrected: int) -> Misfit | None:
    return next((misfit for misfit in rounds_to_mend(log) if misfit.number != corrected), None)


def _step(log: Log, number: int) -> Step:
    try:
        return log.round_step(number)
    except Refusal:
        raise Http404 from None


def _proposal(log: Log, number: int, data: QueryDict) -> Proposal:
    step = _step(log, number)
    game = game_before(log, number)
    entered = None if "remove" in data else RoundForm(game, log.game.name, data).entered()
    if entered == story.standing_round(log, step):
        raise Refusal("nothing_changes")
    if entered and entered.hands:
        # A forgotten hand is a slip in the form, and no other correction would mend it.
        settle(game, entered)
    return propose(log, number, entered)


def _consequences(log: Log, step: Step, proposal: Proposal) -> dict[str, Any]:
    mended = log.plus(proposal.entry)
    lines = story.past_lines(mended, mended.round_step(step.number))
    return {
        "becomes": [line for line in lines if line.kind != "misfit"],
        "removing": proposal.entry.round is None,
        "next_misfit": _next_misfit(mended, step.number),
        "conflict": error_text(proposal.conflict, log) if proposal.conflict else "",
        "moves": table_moves(proposal.before, proposal.after),
        "chips_move": proposal.before.chips != proposal.after.chips and not log.game.ranked,
    }
