import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import apps.jobs
import apps.registry.models.vision


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Classifier",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("shipped", models.BooleanField(default=False)),
                ("stored_card", models.JSONField()),
                ("network", models.FileField(upload_to=apps.registry.models.vision.stored_name)),
                ("reference", models.FileField(upload_to=apps.registry.models.vision.stored_name)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Activation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "points",
                    models.JSONField(
                        default=dict, help_text="Label -> its place on the card's curve."
                    ),
                ),
                ("note", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "classifier",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="activations",
                        to="registry.classifier",
                    ),
                ),
            ],
            options={
                "get_latest_by": "pk",
            },
        ),
        migrations.CreateModel(
            name="Derivation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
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
                ("graph_version", models.PositiveBigIntegerField(null=True)),
                ("stored_findings", models.JSONField(default=list)),
                (
                    "classifier",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="derivations",
                        to="registry.classifier",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LinkModel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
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
                ("minutes", models.FloatField(verbose_name="time allowed, in minutes")),
                (
                    "afresh",
                    models.BooleanField(default=False, help_text="Even if a warm start would do."),
                ),
                ("progress", models.FloatField(default=0)),
                ("graph_version", models.PositiveBigIntegerField(null=True)),
                ("file", models.FileField(blank=True, upload_to="link-models")),
                ("hits_at_10", models.FloatField(null=True, verbose_name="held-out Hits@10")),
                ("mrr", models.FloatField(null=True, verbose_name="held-out MRR")),
                ("stored_discoveries", models.JSONField(default=list)),
                (
                    "started_from",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="registry.linkmodel",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
