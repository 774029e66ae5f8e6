"""Every change to which classifier is in use, and at which thresholds."""

from django.db import transaction

from apps.accounts.models import User
from apps.registry.models import Activation, Classifier
from ml.vision import SHIPPED
from ml.vision.bundle import Bundle


def activate(classifier: Classifier, user: User | None = None) -> Activation:
    """With the thresholds that it last had."""
    points = classifier.last_activation().points
    return classifier.activations.create(points=points, user=user, note="Activated")


def roll_back_to(earlier: Activation, user: User) -> Activation:
    note = f"Rolled back to activation {earlier.pk}"
    return earlier.classifier.activations.create(points=earlier.points, user=user, note=note)


def move_thresholds(current: Activation, points: dict[str, int], user: User) -> None:
    moved = [
        f"{head.label} from {current.point(head).threshold:.3g} "
        f"to {head.curve[place].threshold:.3g}"
        for head in current.classifier.card.calibrations
        if (place := points.get(head.label, current.place(head))) != current.place(head)
    ]
    if moved:
        current.classifier.activations.create(
            points=current.points | points, user=user, note=f"Moved {', '.join(moved)}"
        )


def keep_shipped_current() -> None:
    """Register the package's classifier. It takes over only where no admin has made a choice."""
    bundle = Bundle.load(SHIPPED)
    if Classifier.objects.filter(digest=bundle.digest()).exists():
        return
    with transaction.atomic():
        current = Activation.objects.order_by("pk").last()
        classifier = Classifier.objects.register(bundle, "Shipped", shipped=True)
        if current is None or (current.classifier.shipped and current.user is None):
            activate(classifier)
