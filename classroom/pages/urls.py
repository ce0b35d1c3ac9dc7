from django.urls import path, re_path

from classroom.pages import views

urlpatterns = [
    path("healthz", views.health),
    re_path(r"^teacher(?:/.*)?$", views.page, {"name": "teacher"}),
    re_path(r"^projector(?:/.*)?$", views.page, {"name": "projector"}),
    re_path(r"^playground(?:/.*)?$", views.page, {"name": "playground"}),
    re_path(r"^(?:(?:join|board|collect)(?:/.*)?)?$", views.page, {"name": "index"}),
]
