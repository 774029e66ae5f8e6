"""Names as they are compared between the graph and other sources."""

import re
import unicodedata
from functools import cache

# Applied to both sides, so a result need not be a word: it need only keep different words apart.
_BRITISH = (
    (r"[ao]e(?=\w{2})|(?<=pn)oe|(?<=rh)oe", "e"),
    (r"(?<=\w{2})our", "or"),
    (r"(?<=\w{3})is(?=ed$|ation$|ing$)", "iz"),
    (r"(?<=\w[bt])re$", "er"),
    (r"^sulph", "sulf"),
    (r"^leuc", "leuk"),
)


def plain(text: str) -> str:
    """Without case, accents, punctuation, possessives or British spellings."""
    bare = unicodedata.normalize("NFKD", text.casefold())
    bare = re.sub(r"['\u2019]s\b|[\u0300-\u036f]", "", bare)
    return " ".join(map(_american, re.findall(r"[^\W_]+", bare)))


@cache
def _american(word: str) -> str:
    for british, american in _BRITISH:
        word = re.sub(british, american, word)
    return word
