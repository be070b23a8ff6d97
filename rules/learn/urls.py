from django.urls import path

from mambassa_site.views import home

app_name = "learn"
urlpatterns = [
    path("", home, name="map"),
    path("start/", home, name="start"),
    path("rule/<str:rule_id>/", home, name="rule"),
]
