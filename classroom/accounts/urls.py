from django.urls import path

from classroom.accounts import api

urlpatterns = [
    path("session/", api.SessionView.as_view()),
    path("invitations/accept/", api.AcceptanceView.as_view()),
]
