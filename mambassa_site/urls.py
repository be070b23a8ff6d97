from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from mambassa_site import views
from rules.reference import installing

urlpatterns = [
    path("healthz", views.healthz),
    path("robots.txt", views.robots),
    path("service-worker.js", installing.service_worker),
    *i18n_patterns(
        path("", views.home, name="home"),
        path("manifest.webmanifest", installing.manifest, name="manifest"),
        path("", include("rules.urls")),
        path("", include("referee.urls")),
    ),
]

handler400 = "mambassa_site.errors.bad_request"
handler403 = "mambassa_site.errors.forbidden"
handler404 = "mambassa_site.errors.not_found"
handler500 = "mambassa_site.errors.server_error"
