from django.urls import path

from rules.teach import views

app_name = "teach"
urlpatterns = [
    path("", views.slides_page, name="slides"),
    path("round/", views.round_page, name="round"),
    path("share/", views.share_page, name="share"),
]
