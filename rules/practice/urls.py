from django.urls import path

from rules.practice.views import games, sheets

app_name = "practice"
urlpatterns = [
    path("", games.home, name="home"),
    path("new/", games.new, name="new"),
    path("start/", games.start, name="start"),
    path("play/", games.play, name="play"),
    path("moves/", sheets.moves_so_far, name="moves"),
    path("coach/", games.switch_coach, name="coach"),
    path("coach/moves/", sheets.best_moves, name="best_moves"),
    path("coach/challenge/", sheets.challenge, name="challenge"),
    path("coach/review/", sheets.review, name="review"),
]
