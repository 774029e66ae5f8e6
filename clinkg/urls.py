from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import URLPattern, URLResolver, include, path, reverse_lazy
from drf_spectacular.views import SpectacularAPIView

from apps.assessments.api import StudyDetail, StudyOverride, StudyUpload
from apps.interop.views import heat_map_dicom
from apps.predictions.views import predictions, queue
from apps.registry.views import model_card, thresholds
from clinkg import views

admin.site.site_header = admin.site.site_title = "ClinKG"
admin.site.index_title = "Curation and administration"

api: list[URLPattern | URLResolver] = [
    path("studies/", StudyUpload.as_view(), name="api-studies"),
    path("studies/<uuid:id>/", StudyDetail.as_view(), name="api-study"),
    path("studies/<uuid:id>/override/", StudyOverride.as_view()),
    path("graph/", include("apps.graph.api")),
    path("predictions/", include("apps.predictions.api")),
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
]
change_password = auth.PasswordChangeView.as_view(
    template_name="registration/password.html", success_url=reverse_lazy("home")
)

handler400, handler404 = views.bad_request, views.not_found
urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.healthz),
    path("login/", auth.LoginView.as_view(), name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("password/", change_password, name="password"),
    path("model-card/", model_card, name="model-card"),
    path("model-card/<int:pk>/", model_card, name="model-card"),
    path("thresholds/", thresholds, name="thresholds"),
    path("assessments/", include("apps.assessments.urls")),
    path("assessments/<uuid:pk>/heat/<int:position>.dcm", heat_map_dicom, name="heat-map-dicom"),
    path("studies/", include("apps.studies.urls")),
    path("graph/predictions/", predictions, name="predictions"),
    path("graph/discoveries/", queue, name="discoveries"),
    path("graph/", include("apps.graph.explorer.urls")),
    path("admin/graph/", include("apps.graph.admin.views")),
    path("admin/feedback/", include("apps.feedback.views")),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
]
