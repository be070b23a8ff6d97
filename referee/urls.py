from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, include, path, re_path

from referee import deleting, links
from referee.checker import views as checker
from referee.meetups import live, organising
from referee.meetups import start as meetup_start
from referee.models import Meetup, Table
from referee.rights import SECRET, private
from referee.tables import changes, correcting, history, play, rematch, start, take_home


def _private(
    route: str, view: Callable[..., HttpResponse], name: str = "", **values: object
) -> URLPattern:
    return path(route, private(view), values, name)


def _shared(model: type[Table | Meetup]) -> list[URLPattern]:
    return [
        _private("share/", links.share, model=model),
        _private("hand-over/", links.hand_over, model=model),
        _private("new-link/", links.replace_link, model=model),
        _private("delete/", deleting.delete, model=model),
    ]


# Templates add these routes to the table's or meetup's own address.
_table = [
    _private("poll/", play.poll),
    _private("", play.table_page, "table"),
    _private("preview/", play.preview),
    _private("round/", play.record_round),
    _private("undo/", play.undo),
    _private("redo/", play.redo),
    _private("rematch/", rematch.rematch),
    _private("history/", history.history),
    _private("correct/<int:number>/", correcting.correct),
    _private("menu/", changes.menu),
    _private("change/<slug:kind>/", changes.change),
    _private("summary/", take_home.summary),
    _private("game.json", take_home.record_file),
    _private("rounds.csv", take_home.rounds_file),
    _private("standings.csv", take_home.standings_file),
    *_shared(Table),
]
_meetup = [
    _private("poll/", live.poll),
    _private("", live.meetup_page, "meetup"),
    _private("screen/", live.meetup_page, projected=True),
    _private("standings.csv", live.standings_file),
    _private("people/", organising.people),
    _private("move/", organising.move),
    _private("seat/", organising.seat, everyone=False),
    _private("reshuffle/", organising.seat, everyone=True),
    *_shared(Meetup),
]

urlpatterns = [
    re_path(f"^table/(?P<slug>{SECRET})/", include(_table)),
    re_path(f"^meetup/(?P<slug>{SECRET})/", include(_meetup)),
    path("check/", checker.check, name="check"),
    path("check/spell/", checker.spell, name="spell"),
    _private("referee/", start.referee_home, "referee"),
    _private("referee/import/", start.import_record, "import"),
    _private("referee/meetup/", meetup_start.new_meetup, "new_meetup"),
    _private("key/", links.use_key, "key"),
]
