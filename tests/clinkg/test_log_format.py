import logging
import sys

from clinkg.log_format import DiscreetFormatter


def test_a_traceback_shows_the_place_and_type_but_not_the_message():
    try:
        int("Doe^Jane".upper())
    except ValueError:
        record = logging.makeLogRecord({"msg": "failed", "exc_info": sys.exc_info()})
    logged = DiscreetFormatter().format(record)
    assert "ValueError" in logged
    assert __file__ in logged
    assert "DOE" not in logged
