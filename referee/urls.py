from django.urls import include, path, re_path

from referee import views
from referee.common.rights import SECRET
from referee.common.urls import private_path
from referee.common.views import delete, links
from referee.tables.views import importing

urlpatterns = [
    re_path(f"^table/(?P<slug>{SECRET})/", include("referee.tables.urls")),
    path("", include("referee.meetups.urls")),
    path("check/", include("referee.checker.urls")),
    private_path("referee/", views.home, "referee"),
    private_path("referee/games/", views.all_games, "games"),
    private_path("referee/import/", importing.import_games, "import"),
    private_path("referee/gone/", delete.gone, "gone"),
    private_path("key/", links.use_key, "key"),
]
