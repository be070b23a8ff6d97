import pytest

from rules.engine.record import MAX_RECORD_BYTES, loads
from rules.record_files import read_record_file
from tests.rules.notation import refused

RECORD = """{"format": "mambassa-game", "version": 1,
 "players": ["髙橋", "ソラ", "能"], "dealer": "能",
 "events": [{"type": "round", "losers": ["ソラ"]}]}
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_record_reads_the_same_with_a_bom_or_crlf(encoding, newline):
    log = read_record_file(RECORD.replace("\n", newline).encode(encoding))
    assert log == loads(RECORD)
    assert log.game.chips == {"髙橋": 4, "ソラ": 3, "能": 4}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty_record"),
        (b"\xef\xbb\xbf", "empty_record"),
        (RECORD.encode("cp932"), "not_text"),
        (RECORD.encode("utf-16"), "not_text"),
        (b"\x89PNG\x81 ", "not_text"),
        (RECORD.encode()[:-9], "not_json"),
        (b"\x81 " * MAX_RECORD_BYTES, "record_too_big"),
    ],
    ids=lambda value: value[:14],
)
def test_a_file_that_cannot_be_read_names_the_cause(data, code):
    with refused(code):
        read_record_file(data)
