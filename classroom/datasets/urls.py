from django.urls import path

from classroom.datasets.api import collections, stored, uploads

urlpatterns = [
    path("datasets/", uploads.DatasetsView.as_view()),
    path("datasets/preview/", uploads.UploadPreviewView.as_view()),
    path("datasets/<str:id>/", stored.DatasetView.as_view()),
    path("datasets/<str:id>/preview/", stored.DatasetPreviewView.as_view()),
    path("datasets/<str:id>/copy/", stored.DatasetCopyView.as_view()),
    path("datasets/<str:id>/rows/", stored.DatasetRowsView.as_view()),
    path("datasets/<str:id>/file/", stored.DatasetFileView.as_view()),
    path("datasets/<str:id>/qr/", collections.CollectionQrView.as_view()),
    path("collections/", collections.CollectionsView.as_view()),
    path("collect/<str:code>/", collections.ContributionsView.as_view()),
]
