from django.urls import path

from rules.practice import coach_views, views

app_name = "practice"
urlpatterns = [
    path("", views.home, name="home"),
    path("new/", views.new, name="new"),
    path("play/", views.play, name="play"),
    path("moves/", coach_views.moves_so_far, name="moves"),
    path("coach/", coach_views.switch, name="coach"),
    path("coach/moves/", coach_views.best_moves, name="best_moves"),
    path("coach/challenge/", coach_views.challenge, name="challenge"),
]
