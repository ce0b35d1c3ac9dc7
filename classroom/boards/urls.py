from django.urls import path
from django.views.decorators.gzip import gzip_page

from classroom.boards import api, splits_api

urlpatterns = [
    path("groups/<str:id>/board/", api.BoardView.as_view()),
    path("groups/<str:id>/commands/", api.CommandsView.as_view()),
    path("groups/<str:id>/history/", api.HistoryView.as_view()),
    path("groups/<str:id>/splits/", gzip_page(splits_api.SplitsView.as_view())),
    path("groups/<str:id>/try/", splits_api.TrialView.as_view()),
    path("groups/<str:id>/best-question/", splits_api.BestQuestionView.as_view()),
]
