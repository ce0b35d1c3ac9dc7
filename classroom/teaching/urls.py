from django.urls import path

from classroom.teaching.api import groups, lessons, planes, reflections, results, viewing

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
    path("lessons/<str:id>/turn/", results.TurnView.as_view()),
    path("lessons/<str:id>/replay/", results.ReplayView.as_view()),
    path("lessons/<str:id>/replay/splits/", results.ReplaySplitsView.as_view()),
    path("lessons/<str:id>/reflections/", reflections.AnswersView.as_view()),
    path("reflections/<str:id>/", reflections.AnswerView.as_view()),
    path("me/reflections/", reflections.OwnAnswersView.as_view()),
    path("me/reflections/<str:prompt_id>/", reflections.OwnAnswerView.as_view()),
    path("groups/<str:id>/results/", results.ResultsView.as_view()),
    path("groups/<str:id>/walks/", results.WalksView.as_view()),
    path("groups/<str:id>/", groups.GroupView.as_view()),
    path("groups/<str:id>/view/", groups.TabletView.as_view()),
    path("groups/<str:id>/submissions/", groups.SubmissionsView.as_view()),
    path("groups/<str:id>/classify/", viewing.ClassifyView.as_view()),
]
