"""Reading and writing single rows: `1122:0,3`, `RGBY -> bbw`, `Clue 1: 682 - one digit is right and in place`."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence

from codebreaker.reading import tables
from codebreaker.reading.feedback import read_feedback
from codebreaker.reading.finding import as_clue, find_row, has_words, is_readable, spelt
from codebreaker.reading.meanings import likeliest_counts
from codebreaker.rules.errors import CodeBreakerError, UnreadableError, quoted
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.legality import check_reported_guess
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import example_code, join_names, read_code, tidy, write_code, write_feedback


def read_row(level: Level, text: str, game: Sequence[str] = ()) -> Row:
    """Read a guess and its feedback. `game` is as for `read_feedback`."""
    guess, clue = split_row(level, text)
    example = write_row(level, Row(guess, *likeliest_counts(level, clue)))
    return Row(guess, *read_feedback(level, clue, game, example))


def read_rows(level: Level, texts: Iterable[str]) -> list[Row]:
    """Read the rows of one game, which share one notation."""
    texts = list(texts)
    game, rows = feedback_texts(level, texts), []
    for number, text in enumerate(texts, 1):
        with refusals_at(f"Row {number} ({quoted(text)})"):
            rows.append(read_row(level, text, game))
    return rows


def feedback_texts(level: Level, rows: Iterable[object]) -> list[str]:
    """The `game` for `read_row`, where only some of the rows may be text. One that cannot be read adds nothing."""
    texts = []
    for row in rows:
        with contextlib.suppress(CodeBreakerError):
            texts += [split_row(level, row)[1]] if isinstance(row, str) else []
    return texts


def write_row(level: Level, row: Row) -> str:
    return f"{write_code(level, row.guess)}:{write_feedback(row.feedback)}"


def example_row(level: Level) -> str:
    return f"{example_code(level)}:{'1' if level.exact_only else '1,0'}"


@contextlib.contextmanager
def refusals_at(place: str) -> Iterator[None]:
    try:
        yield
    except CodeBreakerError as error:
        raise error.within(place) from None


def split_row(level: Level, text: str) -> tuple[Code, str]:
    """The guess and the text of its feedback, without any label."""
    text = join_names(level, tidy(text))
    found = find_row(level, text)
    if not found or found.aside:
        if ends_in_feedback(level, text) or not (" " in text and tables.A_WORD.search(text)):
            check_guess_in(level, text)
        raise UnreadableError(
            "unreadable_row",
            f"Cannot read the row {quoted(text)}; write a guess and its feedback, like {example_row(level)}.",
        )
    if not found.sure:
        raise UnreadableError(
            "ambiguous_row", "Cannot tell where the guess ends and the feedback begins; put a colon between them."
        )
    return found.span.guess, found.clue


def ends_in_feedback(level: Level, text: str) -> bool:
    """Whether a text in which no guess was found was surely meant as a row."""
    endings = [text[gap.end() :] for gap in tables.BEFORE_FEEDBACK.finditer(text) if has_words(text[: gap.start()])]
    # A header may end in black or white.
    endings = [ending for ending in endings if not tables.BOARD_TALK.search(ending) or re.search("[0-9]", ending)]
    return any(is_readable(level, ending) for ending in endings) and not is_readable(level, as_clue(text))


def check_guess_in(level: Level, text: str) -> None:
    """Refuse what stands in the place of the guess, if that is what is wrong with a row."""
    code, *feedback = tables.ARROW.split(tables.LABEL_AT_START.sub("", text), maxsplit=1)
    if not feedback:
        code = next(iter(code.split()), "")
    if feedback or len(spelt(level, code)) != 1:
        check_reported_guess(level, read_code(level, code))
