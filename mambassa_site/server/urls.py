"""Routes of the host's page."""

from django.urls import path

from mambassa_site.server import views

app_name = "host"
urlpatterns = [
    path("", views.host_page, name="page"),
    path("link/<slug:slug>/", views.link, name="link"),
    path("backup/", views.backup, name="backup"),
]
