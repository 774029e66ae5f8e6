import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import apps.jobs


class Migration(migrations.Migration):
    initial = True
    dependencies = [
        ("studies", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]
    operations = [
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "skipped",
                    models.JSONField(
                        default=list, help_text="The names of those that are no images."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Case",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="The number of its last entry."
                    ),
                ),
                ("signed", models.BooleanField(default=False)),
                (
                    "priority",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Dismissed"),
                            (1, "Refused"),
                            (2, "Quiet"),
                            (3, "Flagged"),
                            (4, "Unknown"),
                            (5, "Possibly Urgent"),
                            (6, "Urgent"),
                        ],
                        default=4,
                    ),
                ),
                ("headline", models.TextField(blank=True)),
                ("words", models.TextField(blank=True, help_text="What a search finds it by.")),
            ],
        ),
        migrations.CreateModel(
            name="Assessment",
            fields=[
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("refused", "Refused"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=8,
                    ),
                ),
                (
                    "reason",
                    models.TextField(blank=True, help_text="Why it was refused, or failed."),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "stale_at",
                    models.DateTimeField(
                        default=apps.jobs.lease_end, help_text="When to send it again."
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("file_name", models.CharField(blank=True, max_length=255)),
                (
                    "overridable",
                    models.BooleanField(
                        default=False, help_text="It was the gate that refused it."
                    ),
                ),
                ("override_reason", models.TextField(blank=True)),
                (
                    "film",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assessments",
                        to="studies.film",
                    ),
                ),
                (
                    "overrides",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="override",
                        to="assessments.assessment",
                    ),
                ),
                (
                    "requested_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assessments",
                        to="assessments.case",
                    ),
                ),
                (
                    "upload",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assessments",
                        to="assessments.upload",
                    ),
                ),
                ("context", models.JSONField(default=dict)),
                # Last, or SQLite would read through it to reach the columns after it.
                ("result", models.JSONField(null=True)),
            ],
            options={"abstract": False},
        ),
        migrations.AddField(
            model_name="case",
            name="latest",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="assessments.assessment",
            ),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("context", "Context"),
                            ("decision", "Decision"),
                            ("note", "Note"),
                            ("signature", "Signature"),
                        ],
                        max_length=9,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField(help_text="The note, or in words what was done.")),
                (
                    "section",
                    models.CharField(blank=True, help_text="The result's list.", max_length=12),
                ),
                (
                    "item",
                    models.TextField(blank=True, help_text="Its key there; of a finding, its id."),
                ),
                ("name", models.TextField(blank=True)),
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[("accepted", "Accepted"), ("rejected", "Rejected")],
                        help_text="Blank takes a decision back.",
                        max_length=8,
                    ),
                ),
                (
                    "suggested",
                    models.BooleanField(
                        default=True,
                        help_text="False for a finding that the classifier had not flagged.",
                    ),
                ),
                (
                    "assessment",
                    models.ForeignKey(
                        help_text="The latest, once this was done.",
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="assessments.assessment",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="assessments.case",
                    ),
                ),
            ],
            options={"verbose_name_plural": "entries", "ordering": ("number",)},
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(fields=["signed", "-priority", "-created_at"], name="case_triage"),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(fields=["signed", "-created_at"], name="case_recency"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("case", "number"), name="one_entry"),
        ),
    ]
