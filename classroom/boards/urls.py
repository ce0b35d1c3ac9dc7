from django.urls import path

from classroom.boards import api, splits_api

urlpatterns = [
    path("groups/<id>/board/", api.BoardView.as_view()),
    path("groups/<id>/commands/", api.CommandsView.as_view()),
    path("groups/<id>/history/", api.HistoryView.as_view()),
    path("groups/<id>/splits/", splits_api.SplitsView.as_view()),
    path("groups/<id>/try/", splits_api.TrialView.as_view()),
    path("groups/<id>/best-question/", splits_api.BestQuestionView.as_view()),
]
