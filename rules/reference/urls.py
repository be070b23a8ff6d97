from django.urls import path

from rules.reference import installing, views

app_name = "reference"
urlpatterns = [
    path("", views.rules_page, name="rules"),
    path("sheet/", views.sheet, name="sheet"),
    path("offline/", installing.offline, name="offline"),
]
