"""HeteroKG's first stage: fine-tune a pretrained backbone on the labelled findings."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from ml.hardware import mixed_precision
from ml.vision.data.films import DataSet, known_matrix, label_matrix
from ml.vision.data.sampling import resolutions, sampling_offsets
from ml.vision.data.squares import Squares
from ml.vision.metrics import area, measurable
from ml.vision.training import loop, runs
from ml.vision.training.augmentation import augmented, chance, uniform
from ml.vision.training.backbones import resized
from ml.vision.training.network import Network
from ml.vision.training.recipe import Recipe

PREDICTED_AT_ONCE = 32
NORMAL_SHARE = 0.5  # of the films with no finding, in each epoch: they teach the least
ENOUGH_POSITIVES = 20  # with fewer, a label's AUROC is mostly luck, and counts less in validation


def fine_tune(data: DataSet, recipe: Recipe, folder: Path) -> Network:
    """Learn from the labels, or from the teachers. The test films are not opened."""
    teachers = [runs.teacher(each, data) for each in recipe.teachers]
    torch.manual_seed(recipe.seed)
    network, cache = runs.first_network(recipe, data, folder), folder / loop.CACHE
    train, valid = (Squares(films, recipe.side, cache) for films in (data.train, data.valid))

    truth, known = label_matrix(data.train, data.labels), known_matrix(data.train, data.labels)
    normal = (known & ~truth).all(1)
    use = np.where(normal, NORMAL_SHARE, known.any(1))
    offsets = sampling_offsets(truth, resolutions(train.widths()), use, data.prevalence, known)
    # The mean AUROC counts every label alike, so a rare one weighs more than its few films would.
    weights = (use @ truth / (use @ known)).clip(0.01) ** -0.5
    targets, shifts, masks, emphasis = (
        torch.tensor(array, dtype=torch.float32, device=loop.DEVICE)
        for array in (truth, offsets, known, weights / weights.mean() / known[use > 0].mean())
    )
    batches = _batches(use, recipe.batch)

    def loss() -> Tensor:
        batch = next(batches)
        greys = augmented(loop.as_greys(train[batch.tolist()]), recipe.augmentation)
        batch = loop.on_device(batch)
        blend = uniform(greys, 0, 0.5) * chance(greys, recipe.mixup)
        greys, target, shift = (_mixed(x, blend) for x in (greys, targets[batch], shifts[batch]))
        with mixed_precision(loop.DEVICE):
            logits, maps = network(greys)
        if teachers:
            return _distillation(logits, maps, greys, teachers)
        mask = _mixed(masks[batch], blend).floor()  # of a blend, what is known of both films
        return binary_cross_entropy_with_logits(logits + shift, target, emphasis * mask)

    def score(average: nn.Module) -> float:
        return fair_auroc(predict(average, valid), valid, data.labels)

    steps = max(1, round(recipe.epochs * use.sum() / recipe.batch))
    schedule = loop.Schedule(recipe.minutes, steps, recipe.learning_rate or _usual_rate(network))
    loop.train(network, loss, score, schedule, folder)
    runs.average_with_start(network, recipe, data.labels)
    return network


@torch.no_grad()
def predict(network: nn.Module, squares: Squares) -> NDArray[np.float32]:
    """(films, labels): logits"""
    with mixed_precision(loop.DEVICE):
        logits = [network(greys)[0] for greys in in_batches(squares)]
    return torch.cat(logits).cpu().numpy()


def in_batches(squares: Squares) -> Iterator[Tensor]:
    for batch in torch.arange(len(squares)).split(PREDICTED_AT_ONCE):
        yield loop.as_greys(squares[batch.tolist()])


def fair_auroc(logits: NDArray[np.float32], squares: Squares, labels: Sequence[str]) -> float:
    """The mean AUROC, comparing films only with others of their own resolution."""
    resolution = resolutions(squares.widths())
    groups = [resolution == octave for octave in np.unique(resolution)]
    means, truths = [], label_matrix(squares.films, labels).T
    columns = zip(truths, known_matrix(squares.films, labels).T, logits.T, strict=True)
    for truth, known, scores in columns:
        mixed = [rows & known for rows in groups if measurable(truth[rows & known])] or [known]
        each = [area(truth[rows], scores[rows]) for rows in mixed]
        means.append(np.average(each, weights=[truth[rows].sum() for rows in mixed]))
    return float(np.average(means, weights=truths.sum(1).clip(max=ENOUGH_POSITIVES)))


def _usual_rate(network: nn.Module) -> float:
    """Transformers and ConvNeXts, known by their layer norms, forget what they knew at a CNN's."""
    return 1e-4 if any(isinstance(module, nn.LayerNorm) for module in network.modules()) else 1e-3


def _batches(use: NDArray[np.float64], size: int) -> Iterator[Tensor]:
    """Endless epochs, each of which takes a film with the chance `use`."""
    while True:
        drawn = torch.from_numpy(use).bernoulli().nonzero()[:, 0]
        shuffled = drawn[torch.randperm(len(drawn))]
        yield from (batch for batch in shuffled.split(size) if len(batch) == min(size, len(drawn)))


def _mixed(values: Tensor, blend: Tensor) -> Tensor:
    """Mixup: blend each row with the one before it."""
    return values.lerp(values.roll(1, 0), blend.view(-1, *[1] * (values.ndim - 1)))


def _distillation(
    logits: Tensor, maps: Tensor, greys: Tensor, teachers: Sequence[Network]
) -> Tensor:
    """Match the teachers' maps as well as their logits: a map says far more of each film."""
    with torch.no_grad(), mixed_precision(loop.DEVICE):
        taught = [teacher(greys) for teacher in teachers]
    mean_logits = torch.stack([each for each, _ in taught]).mean(0)
    mean_maps = torch.stack([resized(each, maps.shape[-1]) for _, each in taught]).mean(0)
    return mse_loss(logits, mean_logits) + 0.25 * mse_loss(maps, mean_maps)
