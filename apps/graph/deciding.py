"""A curator's answer to proposals."""

from django.db import transaction
from django.db.models import QuerySet

from apps.accounts.models import User
from apps.graph.draft import Draft
from apps.graph.models import Proposal
from apps.graph.writing import save
from ml.graph.schema import Review


@transaction.atomic
def decide(proposals: QuerySet[Proposal], status: str, curator: User, answer: str) -> int:
    """Close the open ones, all or none, and say how many. Each approval is a change of its own."""
    pks = list(proposals.values_list("pk", flat=True))
    chosen = Proposal.objects.filter(pk__in=pks, status=Proposal.Status.OPEN)
    locked = list(chosen.select_for_update().order_by("pk"))
    if status == Proposal.Status.APPROVED:
        for proposal in locked:
            _apply(proposal, curator, answer)
    return chosen.update(status=status, decided_by=curator, answer=answer)


def _apply(proposal: Proposal, curator: User, answer: str) -> None:
    draft = Draft(f"Proposed by {proposal.author}")
    if proposal.action == Proposal.Action.RETIRE:
        draft.triples[proposal.key] = {"review": Review.RETIRED}
    else:
        draft.triples[proposal.key] = {
            "strength": proposal.strength,
            "source": proposal.source or draft.source,
            "review": Review.APPROVED,
        }
    summary = f"Approved {proposal.author}'s proposal: {proposal}"
    save(draft, summary, curator, "\n".join(filter(None, (proposal.why, answer))))
