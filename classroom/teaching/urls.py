from django.urls import path

from classroom.teaching.api import groups, lessons, planes, viewing

urlpatterns = [
    path("lessons/", lessons.LessonsView.as_view()),
    path("lessons/<str:id>/", lessons.LessonView.as_view()),
    path("lessons/<str:id>/collect/", lessons.CollectView.as_view()),
    path("lessons/<str:id>/labels/", lessons.LabelsView.as_view()),
    path("lessons/<str:id>/rounds/", lessons.RoundsView.as_view()),
    path("lessons/<str:id>/samples/", lessons.SamplesView.as_view()),
    path("lessons/<str:id>/data/", planes.DataView.as_view()),
    path("lessons/<str:id>/plane/", planes.PlaneView.as_view()),
    path("lessons/<str:id>/groups/", groups.GroupsView.as_view()),
    path("lessons/<str:id>/cards/", viewing.CardsView.as_view()),
    path("lessons/<str:id>/leaderboard/", viewing.LeaderboardView.as_view()),
    path("lessons/<str:id>/projector/", viewing.WallView.as_view()),
    path("lessons/<str:id>/qr/", viewing.QrView.as_view()),
    path("lessons/<str:id>/votes/", viewing.VotesView.as_view()),
    path("groups/<str:id>/", groups.GroupView.as_view()),
    path("groups/<str:id>/view/", groups.TabletView.as_view()),
    path("groups/<str:id>/submissions/", groups.SubmissionsView.as_view()),
    path("groups/<str:id>/classify/", viewing.ClassifyView.as_view()),
]
