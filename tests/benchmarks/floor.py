"""The floor: a bare view that reads one row and renders one line."""

from django.conf.urls.i18n import i18n_patterns
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from mambassa_site import urls
from mambassa_site.urls import handler400, handler403, handler404, handler500  # noqa: F401
from referee.models import Table

_LINE = engines["django"].from_string("<p>Revision {{ table.revision }}</p>")


def floor(request, slug):
    return HttpResponse(_LINE.render({"table": Table.objects.get(slug=slug)}))


# First, so that the floor pays nothing for the site's other addresses.
urlpatterns = [*i18n_patterns(path("floor/<slug>/", floor)), *urls.urlpatterns]
