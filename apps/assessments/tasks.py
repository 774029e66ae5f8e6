from functools import partial

from pydantic import TypeAdapter

from apps.assessments.models import Assessment
from apps.assessments.result import Provenance, Result
from apps.graph.store import current_graph
from apps.jobs import LEASE, Status, job_task
from apps.registry import active
from apps.registry.models import LinkModel
from ml.imaging.radiograph import Refusal
from ml.reasoning.advice import Advice, advise
from ml.reasoning.context import Context

CONTEXT = TypeAdapter(Context)


@job_task(Assessment, time_limit=LEASE.seconds - 5)
def assess(assessment: Assessment) -> None:
    graph, link_model = current_graph(), LinkModel.objects.active()
    findings, vision_model, window = [], None, None
    if study := assessment.study:
        from ml.imaging.reader import read_radiograph  # the web server has no use for decoders

        try:
            film = read_radiograph(study.data())
            study.keep_preview(film.pixels)
            findings = active.vision_model().read(film, graph)
        except Refusal as refusal:
            assessment.finish(Status.REFUSED, reason=str(refusal))
            return
        vision_model, window = active.vision_model().version, film.window

    context = CONTEXT.validate_python(assessment.context)
    advice = advise(findings, context, graph, partial(active.predictions, link_model))
    link_name = str(link_model) if link_model else None
    provenance = Provenance(graph.version, link_name, vision_model, window)
    result = Result(**vars(advice), provenance=provenance)
    assessment.finish(result=result.model_dump(mode="json"), headline=_headline(advice))


def _headline(advice: Advice) -> str:
    if not advice.findings:
        return ", ".join(advice.understood.present) or "No symptom recognised"
    flagged = [finding for finding in advice.findings if finding.flagged]
    trained = [finding.name for finding in flagged if finding.kind == "trained"]
    if zero_shot := len(flagged) - len(trained):
        trained.append(f"{zero_shot} zero-shot")
    return ", ".join(trained) or "Nothing flagged"
