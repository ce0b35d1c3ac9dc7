from django.urls import path

from classroom.lessons import api

urlpatterns = [
    path("templates/", api.TemplatesView.as_view()),
    path("join/", api.JoinView.as_view()),
    path("join/<str:code>/", api.DoorwayView.as_view()),
    path("me/", api.MeView.as_view()),
    path("me/later-devices/", api.LaterDevicesView.as_view()),
    path("me/ballot/", api.BallotView.as_view()),
    path("pupils/<str:id>/", api.PupilView.as_view()),
]
