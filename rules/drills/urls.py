from django.urls import path

from rules.drills import views

app_name = "drills"
urlpatterns = [
    path("", views.home, name="home"),
    path("reset/", views.reset, name="reset"),
    path("<slug:kind_id>/", views.start, name="start"),
    path("<slug:kind_id>/<int:number>/", views.question, name="question"),
]
