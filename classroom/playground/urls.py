from django.urls import path

from classroom.playground import api

urlpatterns = [
    path("playground/", api.PlaygroundView.as_view()),
    path("playground/tree/", api.SketchView.as_view()),
    path("playground/try/", api.SketchTrialView.as_view()),
]
