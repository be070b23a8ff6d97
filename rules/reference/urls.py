from django.urls import path

from mambassa_site.views import home

app_name = "reference"
urlpatterns = [path("", home, name="rules"), path("sheet/", home, name="sheet")]
