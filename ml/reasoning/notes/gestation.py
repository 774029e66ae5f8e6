"""The many ways to write that a patient is pregnant, or is not, and what each is spelled out as."""

_WEEKS = r"(?:th|st|nd|rd|\+\d)?[ -]?(?:weeks?|wks?|w)"
_GONE = rf"(?:/40|{_WEEKS}'? (?:pregnant|(?:of |for )?(?:gestation\w*(?: age)?|pregnancy)))"
_TEST = (
    r"(?:(?:urine|serum|home) )?"
    r"(?:pregnancy test|(?:(?:beta|b|\u03b2)[ -]?)?hcg(?: test)?|upt|upreg)"
)
_RESULT = r"(?::| is| was| came back)? *"

GESTATION = {
    r"preg": "pregnant",
    r"pregnant test": "pregnancy test",
    r"expecting (?:a baby|twins|(?:her|my) \w+ (?:baby|child))|primigravida": "pregnant",
    rf"positive {_TEST}|{_TEST}{_RESULT}(?:positive|pos|\+ve|\+(?= *(?:[,.;\n]|$)))": (
        "pregnant, positive pregnancy test"
    ),
    rf"negative {_TEST}|{_TEST}{_RESULT}(?:negative|-ve)": "| not pregnant |",
    r"(?:previous|prior|past|last|earlier|had \w+(?: normal)?) pregnanc(?:y|ies)": "earlier births",
    rf"(?:e?ga|gestation(?:al age)?|g\d+ ?p\d+),?(?::| of| at)? (\d\d?){_WEEKS}(?: ?\dd)?"
    r"(?! (?:post|pp|after|ago|of|hist|preg|gest))": r"\1/40",
    rf"(?:1[0-3]|\d){_GONE}": "first trimester",
    rf"(?:1[4-9]|2[0-7]){_GONE}": "second trimester",
    rf"(?:2[89]|[34]\d){_GONE}": "third trimester",
    r"(?:lmp|last (?:menstrual )?period)(?::| was)? (?:[6-9]|1[0-2]) ?(?:weeks|wks|/52) ago": (
        "missed period"
    ),
}
