from django.urls import path

from classroom.classes import api

urlpatterns = [
    path("classes/", api.ClassesView.as_view()),
    path("classes/<str:id>/", api.ClassView.as_view()),
    path("teachers/<str:id>/", api.TeacherView.as_view()),
]
