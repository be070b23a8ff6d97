from django.urls import include, path

from rules.reference import views as reference
from rules.web import preferences

urlpatterns = [
    path("learn/drills/", include("rules.drills.urls")),
    path("learn/", include("rules.learn.urls")),
    path("teach/", include("rules.teach.urls")),
    path("rules/setting/", preferences.setting, name="setting"),
    path("rules/search/<slug:version>.json", reference.index, name="search_index"),
    path("rules/", include("rules.reference.urls")),
    path("practice/", include("rules.practice.urls")),
]
