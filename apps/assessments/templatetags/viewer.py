from django import template

from apps.assessments.comparison import has_earlier
from apps.studies.models import Film

register = template.Library()
register.filter(has_earlier)


@register.filter
def taken(film: Film) -> str:
    """ "26 Aug 2004, 18:50, PA": as the header has it, in the hospital's own time."""
    date, time = (film.study.date, film.study.time) if film.study else (None, None)
    day = f"{date.day} {date:%b %Y}" if date else "Undated"
    return ", ".join(filter(None, (day, f"{time:%H:%M}" if time else "", film.view)))
