from django.urls import path

from classroom.teaching.api import groups, lessons, viewing

urlpatterns = [
    path("lessons/", lessons.LessonsView.as_view()),
    path("lessons/<id>/", lessons.LessonView.as_view()),
    path("lessons/<id>/collect/", lessons.CollectView.as_view()),
    path("lessons/<id>/labels/", lessons.LabelsView.as_view()),
    path("lessons/<id>/rounds/", lessons.RoundsView.as_view()),
    path("lessons/<id>/samples/", lessons.SamplesView.as_view()),
    path("lessons/<id>/groups/", groups.GroupsView.as_view()),
    path("lessons/<id>/cards/", viewing.CardsView.as_view()),
    path("lessons/<id>/leaderboard/", viewing.LeaderboardView.as_view()),
    path("lessons/<id>/projector/", viewing.WallView.as_view()),
    path("lessons/<id>/qr/", viewing.QrView.as_view()),
    path("lessons/<id>/votes/", viewing.VotesView.as_view()),
    path("groups/<id>/", groups.GroupView.as_view()),
    path("groups/<id>/view/", groups.TabletView.as_view()),
    path("groups/<id>/submissions/", groups.SubmissionsView.as_view()),
    path("groups/<id>/classify/", viewing.ClassifyView.as_view()),
]
