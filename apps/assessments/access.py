"""Who may open which of the clinician's pages."""

from django.contrib.auth.decorators import permission_required

may_view = permission_required("assessments.view_assessment", raise_exception=True)
may_add = permission_required("assessments.add_assessment", raise_exception=True)
may_edit = permission_required("assessments.add_entry", raise_exception=True)
