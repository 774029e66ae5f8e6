from django.apps import AppConfig
from django.db import transaction


class FeedbackConfig(AppConfig):
    name = "apps.feedback"

    def ready(self) -> None:
        from apps.assessments.signals import assessed
        from apps.feedback import rulings, tally

        def copy_rulings(**signal: object) -> None:
            transaction.on_commit(rulings.keep_up, robust=True)

        assessed.connect(tally.count_film)
        assessed.connect(copy_rulings, weak=False, dispatch_uid="copy_rulings")
