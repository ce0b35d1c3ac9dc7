from django.urls import path

from classroom.reports.api import exports, imports, printing

# Paths with /reports/ or /import/ queue apart from a lesson's own requests.
urlpatterns = [
    path("lessons/<str:id>/reports/tickets/", printing.TicketsView.as_view()),
    path("lessons/<str:id>/reports/deck/", printing.DeckView.as_view()),
    path("lessons/<str:id>/reports/class/", printing.ClassReportView.as_view()),
    path("templates/<str:id>/reports/guide/", printing.GuideView.as_view()),
    path("lessons/<str:id>/reports/grades/", exports.GradesView.as_view()),
    path("lessons/<str:id>/reports/lesson/", exports.LessonFileView.as_view()),
    path("groups/<str:id>/reports/cards/", exports.TrainingCardsView.as_view()),
    path("groups/<str:id>/reports/tree/", exports.TreeFileView.as_view()),
    path("classes/<str:id>/import/", imports.LessonImportView.as_view()),
    path("lessons/<str:id>/import/roster/", imports.RosterView.as_view()),
]
