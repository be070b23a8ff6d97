from referee.common.urls import private_path, shared_paths
from referee.models import Table
from referee.tables.views import (
    changes,
    clock,
    corrections,
    downloads,
    entries,
    history,
    play,
    released,
    rematch,
)

app_name = "table"
urlpatterns = [
    private_path("state/", play.state, "state"),
    private_path("sync/", play.sync, "sync"),
    private_path("", play.table_page, "page"),
    private_path("people/", play.people, "people"),
    private_path("time/", clock.set_time, "time"),
    private_path("round/", entries.record_round, "round"),
    private_path("undo/", entries.undo, "undo"),
    private_path("redo/", entries.redo, "redo"),
    private_path("rematch/", rematch.rematch, "rematch"),
    private_path("history/", history.history, "history"),
    private_path("correct/<int:number>/", corrections.correct, "correct"),
    private_path("menu/", changes.menu, "menu"),
    private_path("change/<slug:kind>/", changes.change, "change"),
    private_path("summary/", downloads.summary, "summary"),
    private_path("game.json", downloads.record_file, "record"),
    private_path("rounds.csv", downloads.rounds_file, "rounds"),
    private_path("standings.csv", downloads.standings_file, "standings"),
    private_path("poll/", released.poll, "poll"),
    private_path("preview/", released.preview, "preview"),
    *shared_paths(Table),
]
