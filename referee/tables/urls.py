from referee.common.urls import private_path, shared_paths
from referee.models import Table
from referee.tables.views import clock, downloads, play, rematch

app_name = "table"
urlpatterns = [
    private_path("state/", play.state, "state"),
    private_path("sync/", play.sync, "sync"),
    private_path("", play.table_page, "page"),
    private_path("evening/", play.evening, "evening"),
    private_path("people/", play.people, "people"),
    private_path("time/", clock.set_time, "time"),
    private_path("rematch/", rematch.rematch, "rematch"),
    private_path("summary/", downloads.summary, "summary"),
    private_path("game.json", downloads.record_file, "record"),
    private_path("rounds.csv", downloads.rounds_file, "rounds"),
    private_path("standings.csv", downloads.standings_file, "standings"),
    *shared_paths(Table),
]
