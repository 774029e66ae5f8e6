from apps.assessments.models.assessment import Assessment, Upload
from apps.assessments.models.case import Case, Priority
from apps.assessments.models.entry import Entry

__all__ = ("Assessment", "Case", "Entry", "Priority", "Upload")
