from django.urls import path

from mambassa_site.views import home

app_name = "drills"
urlpatterns = [path("", home, name="home")]
