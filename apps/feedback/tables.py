"""The figures as the cells of the page's two tables."""

from apps.feedback.figures import Figures, Share

NONE = "\N{EN DASH}"


def overview_row(whole: Figures, recent: Figures) -> list[str]:
    """The reference is that of the recent weeks, which are to be judged by it."""
    latest = recent if recent.means else whole
    return [
        *_agreement(whole),
        _mean(whole, "flags", ".1%"),
        _mean(recent, "flags", ".1%"),
        _mean(latest, "reference_flags", ".1%"),
        _mean(whole, "score"),
        _mean(recent, "score"),
        _mean(latest, "reference_score"),
    ]


def week_row(week: Figures) -> list[str]:
    return [
        *_agreement(week),
        f"{week.scores.flags:,} of {week.scores.films:,}",
        _share(week.flag_rate, ".1%"),
        _mean(week, "reference_flags", ".1%"),
        _mean(week, "score"),
        _mean(week, "reference_score"),
    ]


def _agreement(figures: Figures) -> list[str]:
    confirmed = f"{figures.rulings['confirmed']:,} of {figures.ruled:,}"
    return [confirmed, _share(figures.agreement, ".0%"), f"{figures.rulings['missed']:,}"]


def _share(share: Share | None, style: str) -> str:
    return f"{share.value:{style}} ({share.low:{style}} to {share.high:{style}})" if share else NONE


def _mean(figures: Figures, of: str, style: str = ".3f") -> str:
    return format(getattr(figures.means, of), style) if figures.means else NONE
