from django.urls import path

from apps.assessments import viewer, views
from apps.assessments.reports import views as reports
from apps.assessments.workspace import why
from apps.assessments.workspace.views import act, completions, warm

urlpatterns = [
    path("new/", views.submit, name="submit"),
    path("next/", views.next_case, name="next-case"),
    path("warm", warm, name="warm"),
    path("completions", completions, name="completions"),
    path("uploads/<uuid:pk>/", views.upload, name="upload"),
    path("cases/<uuid:pk>/report", reports.page, name="report"),
    path("cases/<uuid:pk>/report.pdf", reports.pdf, name="report-pdf"),
    path("cases/<uuid:pk>/<slug:action>", act, name="act"),
    path("<uuid:pk>/", views.detail, name="assessment"),
    path("<uuid:pk>/status", views.status, name="assessment-status"),
    path("<uuid:pk>/override", views.override_gate, name="assessment-override"),
    path("<uuid:pk>/follow-up", views.follow_up, name="assessment-follow-up"),
    path("<uuid:pk>/why/<slug:section>/<int:position>", why.why, name="why"),
    path("<uuid:pk>/heat/<int:position>.png", why.heat_map, name="assessment-heat"),
    path("<uuid:pk>/heat/<int:position>.jpg", why.region, name="assessment-region"),
    path("<uuid:pk>/comparison", viewer.comparison, name="assessment-comparison"),
]
