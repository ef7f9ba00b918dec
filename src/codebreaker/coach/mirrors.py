"""Mirror images: guesses that differ only by renaming colours and reordering slots play alike."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.rules.feedback import EMPTY, Code


class Mirror(NamedTuple):
    slots: tuple[int, ...]
    """For each slot of the image, the slot of the original that it shows."""
    colours: dict[int, int]

    def image(self, code: Code) -> Code:
        return tuple(self.colours[code[slot]] for slot in self.slots)


def find_mirror(originals: Sequence[Code], images: Sequence[Code], pegs: int, colours: int) -> Mirror | None:
    """One mirror that turns each original into its image, if there is any. It changes nothing that it need not."""
    original_columns = [tuple(code[slot] for code in originals) for slot in range(pegs)]
    image_columns = [tuple(code[slot] for code in images) for slot in range(pegs)]

    def extend(slots: tuple[int, ...], renamed: dict[int, int]) -> Mirror | None:
        if len(slots) == pegs:
            palette = range(1, colours + 1)
            unused = [c for c in palette if c not in renamed], [c for c in palette if c not in renamed.values()]
            return Mirror(slots, renamed | dict(zip(*unused, strict=True)))
        tried = set()
        for slot, column in enumerate(original_columns):
            if slot in slots or column in tried:
                continue
            tried.add(column)
            wider = _renaming(renamed, column, image_columns[len(slots)])
            if wider and (mirror := extend((*slots, slot), wider)):
                return mirror
        return None

    return extend((), {EMPTY: EMPTY})


def plainest_opening(guess: Code) -> Code:
    """The one mirror image that stands for all of an opening's: `5255` and `3336` both give `1112`."""
    copies = sorted(Counter(colour for colour in guess if colour != EMPTY).values(), reverse=True)
    pegs = [colour for colour, count in enumerate(copies, 1) for _ in range(count)]
    return (*pegs, *[EMPTY] * (len(guess) - len(pegs)))


def _renaming(renamed: dict[int, int], column: Code, image: Code) -> dict[int, int] | None:
    """`renamed`, widened to turn one column into the other, unless that would merge or split a colour."""
    wider = dict(renamed)
    if any(wider.setdefault(old, new) != new for old, new in zip(column, image, strict=True)):
        return None
    return wider if len(set(wider.values())) == len(wider) else None
