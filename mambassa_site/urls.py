from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from mambassa_site import views
from rules.judge.views import judge_book
from rules.offline.views import service_worker

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("robots.txt", views.robots, name="robots"),
    path("service-worker.js", service_worker, name="service_worker"),
    *i18n_patterns(
        path("", views.home, name="home"),
        path("judge/<slug:version>.js", judge_book, name="judge"),
        path("", include("rules.offline.urls")),
        path("host/<slug:secret>/", include("mambassa_site.server.urls")),
        path("", include("rules.urls")),
        path("", include("referee.urls")),
    ),
]

handler400 = "mambassa_site.web.errors.bad_request"
handler403 = "mambassa_site.web.errors.forbidden"
handler404 = "mambassa_site.web.errors.not_found"
handler500 = "mambassa_site.web.errors.server_error"
