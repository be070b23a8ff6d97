from django.urls import include, re_path

from referee.common.rights import SECRET
from referee.common.urls import private_path, shared_paths
from referee.meetups.views import organiser, page, results, start, tables
from referee.models import Meetup

_meetup = [
    private_path("poll/", page.poll, "poll"),
    private_path("", page.meetup_page, "page"),
    private_path("screen/", page.screen, "screen"),
    private_path("me/", page.me, "me"),
    private_path("table/<int:number>/", tables.current_game, "table"),
    private_path("cards/", tables.cards, "cards"),
    private_path("people/", organiser.people, "people"),
    private_path("people/<int:person_id>/", organiser.person, "person"),
    private_path("move/", organiser.move, "move"),
    private_path("seat/", organiser.seat, "seat", everyone=False),
    private_path("reshuffle/", organiser.seat, "reshuffle", everyone=True),
    private_path("games/", organiser.finished_games, "games"),
    private_path("games/<slug:game>/", organiser.game_result, "game"),
    private_path("time/", organiser.finish_time, "time"),
    private_path("undo/", organiser.undo, "undo"),
    private_path("end/", organiser.end, "end"),
    private_path("reopen/", organiser.reopen, "reopen"),
    private_path("next/", start.next_meetup, "next"),
    private_path("result/", results.to_post, "result"),
    private_path("standings.csv", results.standings_file, "standings"),
    private_path("season/", results.season, "season"),
    private_path("season.csv", results.season_file, "season_file"),
    *shared_paths(Meetup),
]

app_name = "meetup"
urlpatterns = [
    re_path(f"^meetup/(?P<slug>{SECRET})/", include(_meetup)),
    private_path("referee/meetup/", start.new_meetup, "new"),
]
