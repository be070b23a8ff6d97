from django.urls import path

from mambassa_site.views import home

urlpatterns = [path("check/", home, name="check"), path("referee/", home, name="referee")]
