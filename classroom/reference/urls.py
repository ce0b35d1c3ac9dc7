from django.urls import path

from classroom.reference import views

urlpatterns = [
    path("schema/", views.SchemaView.as_view()),
    path("docs/", views.PageView.as_view()),
]
