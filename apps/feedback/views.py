from datetime import timedelta
from io import TextIOWrapper
from itertools import chain
from tempfile import TemporaryFile
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone

from apps.feedback import labels
from apps.feedback.changes import changes
from apps.feedback.charts import Axis, agreement_charts, drift_charts
from apps.feedback.figures import RECENT, Period
from apps.feedback.models import week_of
from apps.feedback.tables import overview_row, week_row
from apps.graph.exchange.delimited import write_delimited
from apps.graph.store import current_graph
from apps.registry.notice import NOTICE
from ml.graph.snapshot import Snapshot

PERIODS = {"13": "3 months", "26": "6 months", "52": "1 year", "157": "3 years"}  # in weeks
USUAL_PERIOD = "26"

for_admins = permission_required("feedback.view_ruling", raise_exception=True)


@for_admins
def monitoring(request: HttpRequest) -> HttpResponse:
    length = asked if (asked := request.GET.get("weeks", "")) in PERIODS else USUAL_PERIOD
    now, graph = week_of(timezone.now()), current_graph()
    period = Period([now - timedelta(weeks=ago) for ago in reversed(range(int(length)))], graph)
    findings = period.findings()
    context = {
        "title": "Agreement and drift",
        "periods": PERIODS,
        "length": length,
        "findings": sorted(findings),
        "overview": [
            (name, period.whole[name], overview_row(period.whole[name], period.recent[name]))
            for name in findings
        ],
        "recent": RECENT,
        "cautions": labels.CAUTIONS,
        "notice": NOTICE,
    }
    if finding := request.GET.get("finding") or next(iter(findings), None):
        context |= _of_finding(finding, period, graph)
    page = admin.site.each_context(request) | context
    return render(request, "admin/feedback/monitoring.html", page)


def _of_finding(finding: str, period: Period, graph: Snapshot) -> dict[str, Any]:
    if finding not in period.whole:
        return {"finding": finding}
    axis, weekly = Axis(period.weeks), period.weekly(finding)
    changed, weeks = changes(finding, period.weeks, graph), list(weekly.values())
    return {
        "finding": finding,
        "agreement": agreement_charts(axis, weeks),
        "drift": drift_charts(axis, weeks, period.whole[finding].scale),
        "changes": changed.values(),
        "marks": axis.marks(changed),
        "weekly": [
            (week.isoformat(), week_row(figures), changed.get(week, ()))
            for week, figures in reversed(weekly.items())
            if figures.rulings or figures.sums or week in changed
        ],
    }


@for_admins
def label_file(request: HttpRequest) -> FileResponse | HttpResponse:
    """By way of a file, so that the browser knows its length, and notices if it is cut short."""
    table = labels.Labels()
    if not table.findings:
        return HttpResponse(labels.NOTHING_RULED, "text/plain; charset=utf-8", 409)
    text = TextIOWrapper(TemporaryFile(), "utf-8", newline="")  # noqa: SIM115
    write_delimited(chain([table.header], (row for _, row in table.rows())), text, ",")
    (file := text.detach()).seek(0)
    return FileResponse(file, as_attachment=True, filename=labels.FILE_NAME)


urlpatterns = [
    path("", monitoring, name="monitoring"),
    path(labels.FILE_NAME, label_file, name="label-file"),
]
