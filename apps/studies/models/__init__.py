from apps.studies.models.film import Film
from apps.studies.models.patient import Identity, Patient
from apps.studies.models.study import Study

__all__ = ("Film", "Identity", "Patient", "Study")
