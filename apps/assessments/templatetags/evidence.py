from typing import Any

from django import template

from apps.assessments.diagram import diagram

register = template.Library()


@register.inclusion_tag("assessments/parts/diagram.html")
def picture_of(terms: list[dict[str, Any]]) -> dict[str, Any]:
    return {"diagram": diagram(terms)}
