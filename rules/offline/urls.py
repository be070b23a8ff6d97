from django.urls import path

from rules.offline import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("rules/offline/", views.offline, name="offline"),
]
