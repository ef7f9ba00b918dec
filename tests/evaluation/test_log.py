import pytest

from codebreaker import CodeBreakerError
from codebreaker.evaluation.records import Setup
from codebreaker.evaluation.runs import play_run, read_run
from tests.evaluation.runs import quietly

SETUP = Setup("ladder-easy", "consistent", "0")


@pytest.fixture
def log(tmp_path):
    play_run(SETUP, 6, tmp_path / "run.jsonl", quietly)
    return tmp_path / "run.jsonl"


@pytest.mark.parametrize("bytes_lost", [1, 2, 100, 2500])
def test_a_run_cut_off_anywhere_resumes_to_the_same_log(log, bytes_lost):
    whole = log.read_bytes()
    log.write_bytes(whole[:-bytes_lost])
    play_run(SETUP, 6, log, quietly)
    assert log.read_bytes() == whole


def test_only_the_missing_games_are_played(log):
    lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join(lines[:2] + lines[3:]))
    asked = []
    run = play_run(SETUP, 8, log, lambda work, done: asked.append((work, done)) or work)
    assert asked == [([2, 7, 8], 5)]
    assert read_run(log, quietly) == run
    assert play_run(SETUP, 3, log, quietly).games == run.games[:3]


def test_a_log_saved_by_an_editor_reads_the_same(log):
    run = read_run(log, quietly)
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_run(log, quietly) == run == play_run(SETUP, 6, log, quietly)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"seed": "0"', b'"seed": "1"', "with seed 1"),
        (b'"format": 1', b'"format": 2', "newer format"),
        (b'"kind"', b'"sort"', "not a log"),
        (b'"player"', b'"who"', "Line 1 "),
        (b'{"number":3', b"{", "Line 4 "),
        (b'"number":2,"secret":"', b'"number":2,"secret":"X', "Line 3 "),
        (b'"guess":"', b'"guess":"X', "Line 2 "),
        (b'"par":', b'"par":NaN,"was":', "Line 2 "),
        (b'{"number":1', b"[" * 200_000, "Line 2 "),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_log_that_cannot_be_carried_on_is_refused_and_left_alone(log, old, new, words):
    log.write_bytes(spoilt := log.read_bytes().replace(old, new, 1))
    with pytest.raises(CodeBreakerError, match=words):
        play_run(SETUP, 8, log, quietly)
    assert log.read_bytes() == spoilt
