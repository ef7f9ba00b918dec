"""Strategy files written by earlier versions keep opening."""

from pathlib import Path

import pytest

from codebreaker.solver import verify

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize(
    ("name", "level", "secrets", "total"),
    [("strategy-1.json", "ladder-easy", 60, 196), ("strategy-from-rows-1.json", "ladder-easy", 12, 30)],
)
def test_a_strategy_file_of_format_1_verifies(name, level, secrets, total):
    totals = verify(SAMPLES / name)
    assert (totals.level.id, totals.secrets, totals.total) == (level, secrets, total)
