"""What the rows prove about single colours and slots, in plain sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from codebreaker.coach.evidence import Evidence, RowNumbers, as_bits, cite
from codebreaker.rules.english import listed
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level
from codebreaker.solver.codes import Codes, all_secrets

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Deduction(NamedTuple):
    text: str
    rows: RowNumbers
    """The rows that prove it, with no help from the others."""


class _Kind(IntEnum):
    """In the order in which people find them."""

    ABSENT = 0
    PRESENT = 1
    IN_SLOT = 2
    NOT_IN_SLOT = 3
    SINGLE = 4


class _Fact(NamedTuple):
    """A colour stands from `least` to `most` times in one slot, or in the whole secret where `slot` is None."""

    kind: _Kind
    colour: int
    slot: int | None
    least: int
    most: int


def deductions(level: Level, rows: Sequence[Row], codes: Codes) -> list[Deduction]:
    """What holds for all of `codes`, the codes that these rows leave. Those that need the fewest rows come first."""
    evidence, numbers = Evidence(level, rows), tuple(range(1, len(rows) + 1))
    sentences: dict[tuple[RowNumbers, _Kind, int], list[_Fact]] = defaultdict(list)
    for fact in _facts(level, codes):
        if proof := evidence.proof(_counterexamples(level, fact), numbers):
            # Facts of one kind with one proof share a sentence; where slots are ruled out, each colour has its own.
            sentences[proof, fact.kind, fact.colour if fact.kind is _Kind.NOT_IN_SLOT else 0].append(fact)
    easiest_first = sorted(sentences, key=lambda key: (len(key[0]), key[1], key))
    return [Deduction(_sentence(level, key[0], sentences[key]), key[0]) for key in easiest_first]


def _facts(level: Level, codes: Codes) -> Iterator[_Fact]:
    settled = (codes == codes[0]).all(axis=0)
    for colour in range(1, level.colours + 1):
        here = codes == colour
        copies = here.sum(axis=1, dtype=np.uint8)
        least, most = int(copies.min()), int(copies.max())
        if most == 0:
            yield _Fact(_Kind.ABSENT, colour, None, 0, 0)
            continue
        if least:
            yield _Fact(_Kind.PRESENT, colour, None, least, most if most == least else level.pegs)
        elif most == 1:
            yield _Fact(_Kind.SINGLE, colour, None, 0, 1)
        for slot, possible in enumerate(here.any(axis=0)):
            if possible and settled[slot]:
                yield _Fact(_Kind.IN_SLOT, colour, slot, 1, 1)
            elif not possible and not settled[slot]:
                yield _Fact(_Kind.NOT_IN_SLOT, colour, slot, 0, 0)


@lru_cache(maxsize=1024)
def _counterexamples(level: Level, fact: _Fact) -> int:
    secrets = all_secrets(level)
    slots = secrets if fact.slot is None else secrets[:, fact.slot : fact.slot + 1]
    copies = (slots == fact.colour).sum(axis=1, dtype=np.uint8)
    return as_bits((copies < fact.least) | (copies > fact.most))


def _sentence(level: Level, proof: RowNumbers, facts: list[_Fact]) -> str:
    names = [level.palette[fact.colour - 1].name for fact in facts]
    slots = [fact.slot + 1 for fact in facts if fact.slot is not None]
    match facts[0].kind:
        case _Kind.ABSENT:
            return f"{cite(proof, 'rule')} out {listed(names)}."
        case _Kind.PRESENT:
            claim = "the secret has " + listed(_amount(level, *pair) for pair in zip(facts, names, strict=True))
        case _Kind.IN_SLOT:
            claim = listed(f"slot {slot} must be {name}" for slot, name in sorted(zip(slots, names, strict=True)))
        case _Kind.NOT_IN_SLOT:
            claim = f"{names[0]} is not in slot {listed(slots, 'or')}"
        case _Kind.SINGLE:
            claim = "the secret has " + listed(f"at most one {name}" for name in names)
    return f"{cite(proof, 'show')} that {claim}."


def _amount(level: Level, fact: _Fact, name: str) -> str:
    if level.max_copies == 1:
        return name
    bound = "exactly" if fact.least == fact.most else "at least"
    return f"{bound} {_NUMBERS[fact.least]} {name}{'s' if fact.least > 1 else ''}"
