from django.urls import path

from classroom.accounts import api, colleagues_api, tokens_api

urlpatterns = [
    path("session/", api.SessionView.as_view()),
    path("session/password/", api.PasswordView.as_view()),
    path("session/reset/", api.ResetView.as_view()),
    path("invitations/", colleagues_api.InvitationsView.as_view()),
    path("invitations/accept/", api.AcceptanceView.as_view()),
    path("invitations/<str:id>/", colleagues_api.InvitationView.as_view()),
    path("teachers/", colleagues_api.TeachersView.as_view()),
    path("teachers/<str:id>/role/", colleagues_api.RoleView.as_view()),
    path("teachers/<str:id>/reset/", colleagues_api.ResetLinkView.as_view()),
    path("tokens/", tokens_api.TokensView.as_view()),
    path("tokens/<str:id>/", tokens_api.TokenView.as_view()),
]
