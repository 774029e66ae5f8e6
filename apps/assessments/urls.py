from django.urls import path

from apps.assessments import views

urlpatterns = [
    path("new/", views.submit, name="submit"),
    path("uploads/<uuid:pk>/", views.upload, name="upload"),
    path("uploads/<uuid:pk>/status", views.upload_status, name="upload-status"),
    path("<uuid:pk>/", views.detail, name="assessment"),
    path("<uuid:pk>/status", views.status, name="assessment-status"),
    path("<uuid:pk>/override", views.override_gate, name="assessment-override"),
    path("<uuid:pk>/heat/<int:position>.png", views.heat_map, name="assessment-heat"),
]
