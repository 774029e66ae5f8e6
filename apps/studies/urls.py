from django.urls import path

from apps.studies import views

urlpatterns = [
    path("held/", views.held, name="held-studies"),
    path("<uuid:pk>/identify", views.identify, name="identify-study"),
    path("films/<uuid:pk>.jpg", views.preview, name="film-preview"),
    path("films/<uuid:pk>/levels", views.levels, name="film-levels"),
]
