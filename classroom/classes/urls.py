from django.urls import path

from classroom.classes import api

urlpatterns = [path("classes/", api.ClassesView.as_view())]
