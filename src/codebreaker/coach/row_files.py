"""Reading a file of rows, as people type, paste and save them."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.limits import MOST_ROWS
from codebreaker.rules.errors import CodeBreakerError, UnreadableError, quoted
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import LONGEST_TEXT, WORD, read_word, tidy
from codebreaker.rules.row_notation import read_row
from codebreaker.rules.text_files import decode

LARGEST_FILE = 262_144
_MOST_TITLE_LINES = 10

_COMMENT = re.compile(r"(?:^|(?<=\s))#(?![0-9]{1,2}\W|[\t,;|]|[A-Z/0]{3,5}[!?]|N/A).*")  # Not `#2`, nor `#REF!`.
_ROW_NUMBER = re.compile(r"""(?i)["']?((?:row|guess|turn|try|move) ?)?(#)?([0-9]{1,2})["']?([.):]|(?=[\s,]))[\s,]*""")
_ENDS_IN_COUNTS = re.compile(r"""(?i)\b[0-8](?:["']?[\s,/]+["']?[0-8]["']?|b ?[0-8]w)$""")
_COLUMN_NAMES = {
    "guess": re.compile(r"(?:my |your )?(?:guess|code)|(?:peg|slot|position|colou?r) ?[0-9]"),
    "exact": re.compile(r"(?:exact|black|bull|solid|correct(?:ly placed)?)s?(?: pegs| count)?|b"),
    "misplaced": re.compile(r"(?:misplaced|white|cow|hollow)s?(?: pegs| count)?|w"),
    "feedback": re.compile(r"feedback|result|response|score"),
}


class RowFile(NamedTuple):
    rows: list[Row]
    notes: list[str]
    """What the reader should be told: each line that was taken as a title or a header, or that there were no rows."""


class _Header(NamedTuple):
    delimiter: str
    columns: list[str | None]
    """What each column holds; None for one that is not needed."""


def read_row_file(level: Level, data: bytes) -> RowFile:
    if len(data) > LARGEST_FILE:
        raise UnreadableError("file_too_large", f"A file of rows has at most {LARGEST_FILE // 1024} KB.")
    lines = _lines_with_content(decode(data))
    header = None
    notes: list[str] = []
    while lines and not header and len(notes) < _MOST_TITLE_LINES and _is_title(level, lines[0][1]):
        number, text = lines.pop(0)
        header = _read_header(text)
        notes.append(f"Line {number} ({quoted(text)}) was taken as a title or header.")
    if notes and not lines and not header:
        raise UnreadableError("no_rows", f"No line could be read as a row, not even line {number} ({quoted(text)}).")
    if not lines:
        notes.append("The file has no rows.")
    if len(lines) > MOST_ROWS:
        raise UnreadableError(
            "too_many_rows", f"The file has {len(lines):,} rows; the coach takes at most {MOST_ROWS}."
        )

    numbered = _counts_up(level, [_free_form(text) for _, text in lines])
    rows = []
    for number, text in lines:
        try:
            rows.append(_read_cells(level, text, header, numbered) if header else _read_line(level, text, numbered))
        except CodeBreakerError as error:
            raise error.within(f"Line {number} ({quoted(text)})") from None
    return RowFile(rows, notes)


def _lines_with_content(text: str) -> list[tuple[int, str]]:
    """Numbered lines, less comments, blank lines, and the rules and empty cells of tables."""
    lines = ((number, _COMMENT.sub("", line)) for number, line in enumerate(text.splitlines(), 1))
    return [(number, line) for number, line in lines if re.search(r"[^\W_]", line)]


def _free_form(text: str) -> str:
    """A line without its bullet, with cell borders as commas, and whole numbers without a spreadsheet's `.0`."""
    text = re.sub(r"[;|]", ",", re.sub(r"(?<=[0-9])\.0+\b", "", text))
    return text.strip().lstrip("-*•, \t").rstrip(", \t")


def _read_line(level: Level, text: str, numbered: bool) -> Row:
    text = tidy(_free_form(text))
    number = _ROW_NUMBER.match(text)
    if not number:
        return read_row(level, text)
    rest = text[number.end() :]
    if numbered:
        return read_row(level, rest)
    # A bare number before single pegs could be a peg itself, so it is dropped only where the whole file counts up.
    marked = any(number.group(1, 2, 4)) or len(next(iter(WORD.findall(rest)), "")) >= level.pegs
    return read_row(level, rest if marked and not _reads(level, text) else text)


def _counts_up(level: Level, lines: Sequence[str]) -> bool:
    """Whether the lines begin 1, 2, 3..., and those cannot all be first pegs."""
    numbers = [int(match.group(3)) if (match := _ROW_NUMBER.match(line)) else None for line in lines]
    counting = numbers in (list(range(len(lines))), list(range(1, len(lines) + 1)))
    return counting and not all(_reads(level, line) for line in lines)


def _reads(level: Level, text: str) -> bool:
    try:
        read_row(level, text)
    except CodeBreakerError:
        return False
    return True


def _is_title(level: Level, text: str) -> bool:
    """Whether a line is prose. A row with a slip in it is not, and must be refused rather than passed over."""
    if len(text) > LONGEST_TEXT:
        return False
    if _read_header(text):
        return True
    text = tidy(_free_form(text))
    if not any(character.isalpha() for character in text) or _ENDS_IN_COUNTS.search(text):
        return False
    number = _ROW_NUMBER.match(text)
    readings = [text, text[number.end() :]] if number else [text]
    return not any(_starts_like_a_code(level, WORD.findall(re.sub("[:=]", " ", reading))) for reading in readings)


def _starts_like_a_code(level: Level, words: list[str]) -> bool:
    def pegs(word: str) -> int:
        try:
            return len(read_word(level, word))
        except CodeBreakerError:
            return len(word) if word.isdigit() else 0

    if sum(pegs(word) == 1 for word in words[: level.pegs]) >= max(2, level.pegs - 1):
        return True
    first = words[0] if words and len(words[0]) <= 10 * level.pegs else ""
    width = len(level.palette[0].label)
    with_one_slip = [first[:at] + first[at + width :] for at in range(len(first))]
    return pegs(first) >= 2 or any(pegs(word) == max(3, level.pegs - 1) for word in with_one_slip)


def _read_header(text: str) -> _Header | None:
    for delimiter in "\t;|, ":
        columns = [_column(cell) for cell in _cells(text, delimiter)]
        if {"guess", "exact", "misplaced"} <= set(columns) or {"guess", "feedback"} <= set(columns):
            # `Guess 1 1122 2 black 1 white` has the same words, but its counts give it away.
            return (
                None
                if delimiter in " ," and re.search(r"(?i)[0-9] (?:black|white|exact|mis)", text)
                else _Header(delimiter, columns)
            )
    return None


def _column(name: str) -> str | None:
    name = " ".join(re.findall(r"[a-z0-9]+", re.sub(r"\(.*\)", "", name.lower())))
    return next((kind for kind, pattern in _COLUMN_NAMES.items() if pattern.fullmatch(name)), None)


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return text.split()
    return next(csv.reader([text[:LONGEST_TEXT].replace("\0", "?")], delimiter=delimiter, skipinitialspace=True))


def _read_cells(level: Level, text: str, header: _Header, numbered: bool) -> Row:
    cells, columns = _cells(tidy(text) if header.delimiter == " " else text, header.delimiter), header.columns
    if len(cells) != len(columns):
        if "exact" in columns and "misplaced" in columns[: columns.index("exact")]:
            raise UnreadableError("unreadable_row", f"It has {len(cells)} cells, but the header has {len(columns)}.")
        return _read_line(level, text, numbered)

    def under(*kinds: str) -> list[str]:
        return [
            _free_form(cell) if kind != "feedback" else cell
            for kind in kinds
            for cell, column in zip(cells, columns, strict=True)
            if column == kind
        ]

    guess = under("guess")
    if len(guess) > 1 and level.edition.empty_slots:
        guess = [cell or "_" for cell in guess]
    counts = under("exact", "misplaced") if {"exact", "misplaced"} <= set(columns) else under("feedback")
    if len(counts) == 2 and not all(cell.isdigit() for cell in counts):
        raise UnreadableError("unreadable_feedback", "Write a whole number under both exact and misplaced.")
    return read_row(level, f"{' '.join(guess)}:{' '.join(counts)}")
