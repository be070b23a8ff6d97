from django.urls import path

from rules.learn import views

app_name = "learn"
urlpatterns = [
    path("", views.course_map, name="map"),
    path("start/", views.step_page, name="start"),
    path("start/<slug:step_id>/", views.step_page, name="start_step"),
    path("step/<slug:step_id>/", views.step_page, name="step"),
    path("rule/<str:rule_id>/", views.rule, name="rule"),
    path("finish/", views.finish, name="finish"),
    path("take-over/", views.take_over, name="take_over"),
    path("reset/", views.reset, name="reset"),
]
