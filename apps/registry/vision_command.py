"""What the vision commands share."""

import logging
from argparse import ArgumentParser
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand, bounded
from apps.graph.store import current_graph
from apps.registry.activating import activate
from apps.registry.models import Activation, Classifier
from ml.graph.schema import identifier
from ml.vision.bundle import Bundle
from ml.vision.data.films import DataError, DataSet
from ml.vision.data.loading import load
from ml.vision.training.recipe import Recipe

log = logging.getLogger("ml.vision")


class VisionCommand(ClinKGCommand):
    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except ModuleNotFoundError as error:
            extra = "xrv" if error.name == "torchxrayvision" else "train"
            raise CommandError(f'{error.name} is missing; run pip install ".[{extra}]"') from None
        except (DataError, FloatingPointError) as error:
            raise CommandError(str(error)) from None

    def add(self, bundle: Bundle, name: str, options: dict[str, Any]) -> None:
        classifier = Classifier.objects.register(bundle, (options["name"] or name)[:100])
        if options["activate"]:
            activate(classifier)
        state = "It is in use." if options["activate"] else "Activate it in the admin."
        self.stdout.write(f"{classifier} is version {classifier.pk}. {state}")


def add_registration(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="", help="of the new version")
    parser.add_argument("--activate", action="store_true", help="put it in use at once")


def add_version(parser: ArgumentParser) -> None:
    parser.add_argument("--classifier", type=int, metavar="N", help="default: the version in use")


def version_of(options: dict[str, Any]) -> Classifier:
    if options["classifier"] is None:
        return Activation.objects.latest().classifier
    if found := Classifier.objects.filter(pk=options["classifier"]).first():
        return found
    raise CommandError(f"there is no classifier {options['classifier']}")


def add_data(parser: ArgumentParser) -> None:
    parser.add_argument("data", type=Path, help="the films' folder")
    parser.add_argument("--labels", type=Path, help="default: the NIH's file or labels.csv there")
    parser.add_argument(
        "--prevalence",
        nargs=2,
        action="append",
        default=[],
        metavar=("LABEL", "SHARE"),
        help="a label's share of all your films, if the label file has more or less of it",
    )


def data_of(options: dict[str, Any], **how: Any) -> DataSet:
    graph = current_graph()

    def meaning(label: str) -> object:
        return graph.labelled(label) or identifier(label)

    data = load(options["data"], options["labels"], meaning=meaning, **how)
    log.info("Labels: %s", ", ".join(data.labels))
    if data.partial:
        log.warning(
            "Each label counts only where it is known. Unless those films were picked at random, "
            "its prevalence, thresholds and figures do not hold for all your films."
        )
    prevalence = dict(data.prevalence)
    for label, share in options["prevalence"]:
        label = next((known for known in prevalence if meaning(known) == meaning(label)), label)
        if label not in prevalence:
            raise CommandError(f"there is no label {label}; there are {', '.join(prevalence)}")
        try:
            prevalence[label] = bounded(float, 1e-5, 0.99)(share)
        except Exception:
            raise CommandError(f"the share of {label} must be a number such as 0.05") from None
    return replace(data, prevalence=prevalence)


def add_recipe(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, help="the model's folder")
    for name, kind, meaning in (
        ("backbone", str, "a timm name, torchvision:NAME, hf:NAME or xrv:NAME"),
        ("side", bounded(int, 32, 2048), "of the network's input, in pixels"),
        ("epochs", bounded(float, 0.001, 10_000), "at most"),
        ("minutes", bounded(float, 0.001, 100_000), "at most, in all runs together"),
        ("batch", bounded(int, 2, 4096), "films in a step"),
        ("learning_rate", bounded(float, 1e-8, 1), "by default, one that suits the backbone"),
        ("augmentation", bounded(float, 0, 1), "how far films are changed at random"),
        ("mixup", bounded(float, 0, 1), "the share of films blended with another"),
        ("keep_start", bounded(float, 0, 1), "the share of --start-from to average in"),
        ("seed", int, "for another member of an ensemble"),
    ):
        default = getattr(Recipe, name)
        text = meaning if default is None else f"{meaning} (default: {default})"
        parser.add_argument(f"--{name.replace('_', '-')}", type=kind, default=default, help=text)
    parser.add_argument("--start-from", type=Path, help="an earlier --out to train further")
    parser.add_argument(
        "--teacher",
        dest="teachers",
        type=Path,
        action="append",
        default=[],
        help="an earlier --out to distil; may be repeated",
    )


def recipe_of(options: dict[str, Any]) -> Recipe:
    if options["keep_start"] and not options["start_from"]:
        raise CommandError("--keep-start needs --start-from")
    chosen = {field.name: options[field.name] for field in fields(Recipe)}
    return replace(Recipe(**chosen), teachers=tuple(options["teachers"]))
