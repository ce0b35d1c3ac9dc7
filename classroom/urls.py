from django.urls import include, path

APPS = [
    "accounts",
    "classes",
    "datasets",
    "lessons",
    "things",
    "boards",
    "teaching",
    "playground",
    "reports",
    "live",
    "reference",
]

urlpatterns = [
    *(path("api/v1/", include(f"classroom.{app}.urls")) for app in APPS),
    path("", include("classroom.pages.urls")),
]

handler400 = "classroom.web.errors.bad_request"
handler404 = "classroom.pages.views.not_found"
handler500 = "classroom.web.errors.server_error"
