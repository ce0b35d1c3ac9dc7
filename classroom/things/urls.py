from django.urls import path

from classroom.things import api

urlpatterns = [
    path("thing-sets/", api.ThingSetsView.as_view()),
    path("thing-sets/<str:id>/", api.ThingSetView.as_view()),
    path("thing-sets/<str:id>/things/", api.ItemsView.as_view()),
    path("things/<str:id>/", api.ItemView.as_view()),
    path("things/<str:id>/photo/", api.ItemPhotoView.as_view()),
]
