"""The referee's first page: a new table, and the tables and meetups that this device knows."""

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods

from mambassa_site.web.requests import HtmxRequest
from referee.recent import recent_for
from referee.tables.views import pocket
from referee.tables.views.start import start_table
from rules.web.edition import in_pocket


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HtmxRequest) -> HttpResponse:
    if in_pocket():
        return pocket.referee(request)
    known = [] if request.htmx else recent_for(request)
    companies = [one.players for one in known if not one.watching]
    return start_table(request, {"known": known, "companies": companies})
