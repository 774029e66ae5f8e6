from typing import Any

from django import template

from apps.assessments.layout import anchor

register = template.Library()
register.filter(anchor)

NAMED = 3


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}" if abs(share) >= 0.0995 else f"{share:.1%}"


@register.filter
def score(finding: dict[str, Any]) -> str:
    """A finding's score, saying what kind of number it is."""
    if finding["prevalence"] is not None:
        return f"probability {percent(finding['score'])}"
    return f"percentile {min(finding['score'] * 100, 99.9):.1f}"


@register.filter
def listed(names: list[str]) -> str:
    rest = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return ", ".join(names[:NAMED]) + rest


@register.filter
def weightiest(evidence: list[dict[str, Any]], sign: int) -> str:
    """The terms that speak for an item, or with a `sign` of -1 against it."""
    terms = [term for term in evidence if term["weight"] * sign > 0]
    return listed([term["summary"] for term in sorted(terms, key=lambda t: -abs(t["weight"]))])
