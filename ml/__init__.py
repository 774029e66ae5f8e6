"""Imaging, models and clinical reasoning, free of Django."""

import os

# Both libraries report to their makers unless told not to, before they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
