from typing import Any

from django import template

register = template.Library()


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}" if abs(share) >= 0.0995 else f"{share:.1%}"


@register.filter
def score(finding: dict[str, Any]) -> str:
    """A finding's score, saying what kind of number it is."""
    if finding["prevalence"] is not None:
        return f"probability {percent(finding['score'])}"
    return f"percentile {min(finding['score'] * 100, 99.9):.1f}"
