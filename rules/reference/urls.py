from django.urls import path

from rules.reference import views

app_name = "reference"
urlpatterns = [
    path("", views.rules_page, name="rules"),
    path("sheet/", views.sheet, name="sheet"),
    path("aid/", views.aid, name="aid"),
    path("aid/bilingual/", views.aid, {"bilingual": True}, name="bilingual_aid"),
]
