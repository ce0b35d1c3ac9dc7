from django.urls import path
from django.views.decorators.gzip import gzip_page

from classroom.boards import api

urlpatterns = [
    path("groups/<str:id>/board/", api.BoardView.as_view()),
    path("groups/<str:id>/commands/", api.CommandsView.as_view()),
    path("groups/<str:id>/restore/", api.RestoreView.as_view()),
    path("groups/<str:id>/history/", api.HistoryView.as_view()),
    path("groups/<str:id>/splits/", gzip_page(api.SplitsView.as_view())),
    path("groups/<str:id>/try/", api.TrialView.as_view()),
    path("groups/<str:id>/best-question/", api.BestQuestionView.as_view()),
]
