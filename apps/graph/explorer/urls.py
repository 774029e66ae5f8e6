from django.urls import path

from apps.graph.explorer import views

urlpatterns = [
    path("", views.search, name="explorer"),
    path("suggestions", views.suggestions, name="entity-suggestions"),
    path("entity", views.by_id, name="entity-by-id"),
    path("paths/", views.path_page, name="paths"),
    path("propose/", views.propose, name="propose"),
    path("<int:pk>/", views.entity_page, name="entity"),
    path("<int:pk>/picture", views.entity_picture, name="entity-picture"),
    path("<int:pk>/<end>/<relation>/", views.entity_facts, name="entity-facts"),
]
