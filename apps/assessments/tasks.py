from functools import partial
from typing import Any

from pydantic import TypeAdapter

from apps.assessments.models import Assessment
from apps.assessments.result import Override, Provenance, Result
from apps.graph.store import current_graph
from apps.jobs import LEASE, Status, job_task
from apps.registry import active
from ml.imaging.radiograph import Refusal
from ml.reasoning.advice import Advice, advise
from ml.reasoning.context import Context
from ml.vision.gate import Objection

CONTEXT = TypeAdapter(Context)


@job_task(Assessment, time_limit=LEASE.seconds - 5)
def assess(assessment: Assessment) -> None:
    graph, link_model = current_graph(), active.link_model()
    context = CONTEXT.validate_python(assessment.context)
    made = partial(Provenance, graph.version, str(link_model) if link_model else None)
    findings, fields = [], dict[str, Any](provenance=made())
    if assessment.film:
        from apps.assessments.examination import examine  # the web server has no use for it

        try:
            seen = examine(assessment.film, graph, overridden=bool(assessment.overrides))
        except Refusal as refusal:
            overridable = isinstance(refusal, Objection)
            assessment.finish(Status.REFUSED, reason=str(refusal), overridable=overridable)
            return
        override = _override(assessment)
        fields = {
            "provenance": made(seen.model, seen.film.window),
            "region": seen.verdict.region,
            "override": override,
            "cautions": (*([_caution(override)] if override else []), *seen.cautions(context)),
        }
        findings, context = seen.findings, seen.completed(context)

    advice = advise(findings, context, graph, active.forecast(link_model, graph))
    result = Result(**vars(advice), **fields)
    assessment.finish(result=result.model_dump(mode="json"), headline=_headline(advice))


def _override(assessment: Assessment) -> Override | None:
    refused = assessment.overrides
    who = str(assessment.requested_by)
    return Override(who, assessment.override_reason, refused.reason) if refused else None


def _caution(override: Override) -> str:
    return (
        f"This film was refused, so its scores may mean nothing. {override.refusal} "
        f"{override.by} had it assessed all the same: {override.reason}"
    )


def _headline(advice: Advice) -> str:
    if not advice.findings:
        return ", ".join(advice.understood.present) or "No symptom recognised"
    flagged = [finding for finding in advice.findings if finding.flagged]
    trained = [finding.name for finding in flagged if finding.kind == "trained"]
    if zero_shot := len(flagged) - len(trained):
        trained.append(f"{zero_shot} zero-shot")
    return ", ".join(trained) or "Nothing flagged"
