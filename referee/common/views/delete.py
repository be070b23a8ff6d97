"""Views that delete a lone table or a whole meetup, and that tell a phone what was deleted."""

import re

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from referee.common.deletions import deletions_among
from referee.common.forgetting import forget_deleted
from referee.common.lookup import changed_by
from referee.common.rights import SECRET
from referee.models import Meetup, Table


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, model: type[Table | Meetup], slug: str) -> HttpResponse:
    done = redirect(reverse("referee") + "?deleted")
    if request.method == "POST" and not model.objects.filter(slug=slug).exists():
        return done
    thing = changed_by(request, model, slug)
    if isinstance(thing, Table) and thing.meetup_id:
        raise PermissionDenied(_("This table is part of a meetup, and is deleted with it."))
    if request.method != "POST":
        return render(request, "referee/delete.html", {"thing": thing, "is_table": model is Table})
    thing.delete()
    forget_deleted(slug)
    return done


@never_cache
@require_safe
def gone(request: HttpRequest) -> HttpResponse:
    """Tell a phone which of these slugs were deleted, or had a name erased."""
    slugs = set(re.findall(SECRET, " ".join(request.GET.getlist("slug"))))
    return JsonResponse(deletions_among(slugs))
