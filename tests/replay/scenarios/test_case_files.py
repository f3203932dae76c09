import gzip

import pytest

from arbitro.replay.scenarios import CaseFileError, case_files, read_cases

LINES = '{"id": "Padmé"}\r\n\r\n{"id": "b"}\r\n'


@pytest.mark.parametrize(
    "data",
    [
        *(LINES.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        gzip.compress(LINES.encode(), mtime=0),
        f"```json\n// Table 4\n{LINES}```".encode(),
        '[\n {"id": "Padmé"},\n {"id": "b"}\n]'.encode(),
    ],
)
def test_cases_are_read_however_the_file_was_saved(tmp_path, data):
    (tmp_path / "cases").write_bytes(data)
    assert list(read_cases(tmp_path / "cases")) == [{"id": "Padmé"}, {"id": "b"}]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no case"),
        (b'{"id": 1}\n{"id" 2}', "line 2, column 7"),
        (b"[1]", "must be a JSON object"),
        (b"[" * 5000, "nested more than 32 deep"),
        (gzip.compress(b"{}" * 50)[:-9], "damaged gzip"),
        (gzip.compress(b" " * 10_001), "more than 10,000 bytes"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(case_files, "MAX_BYTES", 10_000)
    (tmp_path / "cases").write_bytes(data)
    with pytest.raises(CaseFileError, match=cause):
        read_cases(tmp_path / "cases")
