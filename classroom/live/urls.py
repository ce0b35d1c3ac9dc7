from django.urls import path

from classroom.live.polling import PresenceView

urlpatterns = [path("me/presence/", PresenceView.as_view())]
