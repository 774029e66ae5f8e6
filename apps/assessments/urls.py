from django.urls import path

from apps.assessments import views

urlpatterns = [
    path("new/", views.submit, name="submit"),
    path("<uuid:pk>/", views.detail, name="assessment"),
    path("<uuid:pk>/status", views.status, name="assessment-status"),
    path("<uuid:pk>/film.jpg", views.film, name="assessment-film"),
    path("<uuid:pk>/heat/<int:position>.png", views.heat_map, name="assessment-heat"),
]
