import torch
from torch import Tensor
from torch.nn.functional import kl_div, softplus

TEMPERATURE = 1.0
ALPHA = 0.7
NEVER = -1e4  # a logit; minus infinity would make gradients that are not numbers


def listwise(logits: Tensor, answers: Tensor, rivals: Tensor) -> Tensor:
    """The mean cross-entropy of each answer against its query's rivals, as a filtered rank has it.

    All are (batch, candidates). `answers` counts how many each candidate stands for.
    """
    against = logits.masked_fill(~rivals, NEVER).logsumexp(1, keepdim=True)
    return (answers * softplus(against - logits)).sum() / answers.sum().clamp(1)


def distilled(task: Tensor, student: Tensor, teacher: Tensor) -> Tensor:
    """Eq. 32-33, from the task's loss and two sets of logits: (batch, candidates)."""
    learned, taught = (torch.log_softmax(x / TEMPERATURE, 1) for x in (student, teacher))
    divergence = kl_div(learned, taught, reduction="batchmean", log_target=True)
    return ALPHA * divergence + (1 - ALPHA) * task
