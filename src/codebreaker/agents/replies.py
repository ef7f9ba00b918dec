"""Finding the answer in a language model's whole reply.

The answer is the last one that the reply stands by. A bad last answer is handed on as it is, to be refused: falling
back to an earlier one would play a code that the model had only thought about.
"""

import re
import unicodedata
from collections.abc import Iterator

from codebreaker.agents.afterthoughts import breaks_off, taken_back
from codebreaker.agents.glosses import without_glosses
from codebreaker.agents.prose import Claim, claims, code_or_none, opens_with_remarked_code, sentences_of
from codebreaker.agents.specimens import MARKED_SPECIMEN, without_specimens
from codebreaker.agents.thinking import said_aloud
from codebreaker.rules.commands import COMMANDS
from codebreaker.rules.errors import CodeBreakerError, UnreadableError, quoted
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.notation import read_code, read_colours

LONGEST_ANSWER = 4000
"""The most characters in an answer. The reply around it may be of any length."""

# The `.*` finds the last mark, by running to the end and stepping back.
_LAST_MARK = re.compile(
    r".*(?:(?P<box>\\boxed\b)|<(?P<tag>answer|guess)>"
    r"""|[{,]\s{0,20}["'](?:(?:next_|final_)?(?:guess|answer)|command)["'] ?:)""",
    re.IGNORECASE | re.ASCII | re.DOTALL,
)
_PLACEHOLDER = r"[\s`]{0,3}(?:and|\.\.\.|…|\\l?dots|x{2,8}|code|(?:your |my )?(?:answer|guess)(?: here)?)?[\s`]{0,3}"
_TALK_OF_MARKS = re.compile(
    rf"<(answer|guess)>{_PLACEHOLDER}</\1>|\\boxed ?\{{{_PLACEHOLDER}\}}"
    r"|(?:</?(?:answer|guess)>|\\boxed)(?=`? (?:tags?|blocks?|format|notation|command)\b)",
    re.IGNORECASE,
)
_BRACE = re.compile(r"[{}]")
_JSON_VALUE = re.compile(r"""\s*+(?:"([^"]*)"|'([^']*)'|(\[[^\]]*\]|[^,}]*))""")

_GUESS_COMMAND = re.compile(r"^guess\b:?", re.IGNORECASE)
_WORD = re.compile(r"[a-z]+")
_VERBS = {usage.split()[0] for usage in COMMANDS}

_LATEX_SPACE = re.compile(r"\\[a-zA-Z]+|\\[^_]|\\$|[{}~&]")
_MARKDOWN = re.compile(r"```[a-z]*\n|[*`$\\]")
_FILLER = re.compile(r"!+$|\band\b")
_UNDERSCORED = re.compile(r"(guess:? )?(_{1,3})(.+?)\2\.?", re.IGNORECASE)


def answer_in(level: Level, reply: str) -> str:
    """The commands that a reply stands by."""
    marked, rest = _last_mark(without_specimens(level, _TALK_OF_MARKS.sub("the marks", said_aloud(reply))))
    answer = _answer_in_text(level, rest, marked)
    if len(answer) <= LONGEST_ANSWER:
        answer = _plain(level, answer)
        if answer and _strange_words(level, answer) <= 1:
            return answer
    raise UnreadableError("no_answer", "No answer was found in the reply.")


def score_answer(reply: str | None, answer: str, level: str | Level = "classic") -> float:
    """1.0 if the reply stands by exactly one code and that is the answer, and otherwise 0.0."""
    level = get_level(level)
    wanted = read_code(level, str(answer))
    try:
        given = answer_in(level, reply or "")
    except CodeBreakerError:
        return 0.0
    return float(code_or_none(level, _GUESS_COMMAND.sub("", given)) == wanted)


def _answer_in_text(level: Level, text: str, marked: str | None) -> str:
    """What the text announces. Failing that, what was marked before it; or else what it offers, or all that it says."""
    text = _undecorated(level, text)
    if marked is None and _is_only_commands(level, text):
        return text
    sentences, doubtful = sentences_of(text), list[Claim]()
    remaining = claims(level, sentences)

    def unless_dropped(claim: Claim) -> str:
        after = [claim.rest, *sentences[claim.sentence + 1 :]]
        unsettled = breaks_off(text) or any(MARKED_SPECIMEN in sentence for sentence in after)
        if (unsettled and not claim.firm) or taken_back(claim.text.removeprefix("guess "), after, claim.firm):
            raise UnreadableError(
                "no_answer", "The reply does not stand by the last code that it tries; give one answer."
            )
        return claim.text

    for claim in remaining:
        if claim.force in ("announced", "listed"):
            _refuse_rivals(level, claim, [*doubtful, *_line_above(claim, remaining)])
            return unless_dropped(claim)
        doubtful.append(claim)
    if marked is not None:
        return _answer_in_mark(level, unless_dropped(Claim(marked, "announced", firm=True, sentence=-1)))
    offered = [claim for claim in doubtful if claim.force == "offered"]
    if not offered:
        return text
    _refuse_rivals(level, offered[0], doubtful[: doubtful.index(offered[0])])
    return unless_dropped(offered[0])


def _answer_in_mark(level: Level, marked: str) -> str:
    held = _undecorated(level, marked).strip()
    if opens_with_remarked_code(level, held):
        return _answer_in_text(level, f"guess {held}", None)
    return _answer_in_text(level, marked, None) if _strange_words(level, held) > 1 else marked


def _line_above(claim: Claim, earlier: Iterator[Claim]) -> list[Claim]:
    """A code on a line of its own may be only the last of a list."""
    above = next(earlier, None) if claim.force == "listed" else None
    return [above] if above and above.force in ("listed", "offered") else []


def _refuse_rivals(level: Level, answer: Claim, others: list[Claim]) -> None:
    chosen = answer.text.removeprefix("guess ")
    meant = code_or_none(level, chosen)
    for other in others if meant else ():
        if code_or_none(level, other.text) not in (None, meant):
            raise UnreadableError(
                "ambiguous_answer", f"The reply could mean {quoted(chosen)} or {quoted(other.text)}; give one answer."
            )


def _is_only_commands(level: Level, text: str) -> bool:
    """Several lines that each say `guess` are second thoughts, and so are several brackets."""
    short = len(text) <= LONGEST_ANSWER
    return short and "[" not in text and "guess" not in text.lower() and not _strange_words(level, text)


def _strange_words(level: Level, text: str) -> int:
    """Counted up to two. One is a slip, which the game can name. With more, naming the first would only mislead."""
    strange = 0
    for word in _WORD.findall(text[:LONGEST_ANSWER].lower()):
        try:
            read_colours(level, word)
        except CodeBreakerError as error:
            strange += error.code in ("unknown_colour", "too_long") and word not in _VERBS
        if strange > 1:
            break
    return strange


def _last_mark(text: str) -> tuple[str | None, str]:
    """What the last box, tag or JSON field holds, and the text after it. A mark that was cut off runs to the end."""
    mark = _LAST_MARK.match(text)
    if not mark:
        return None, text
    rest = text[mark.end() :]
    if mark["box"]:
        end = _closing_brace(rest)
        return rest[:end], rest[end:]
    if mark["tag"]:
        held, *after = re.split(f"</{mark['tag']}>", rest, maxsplit=1, flags=re.IGNORECASE)
        return held, "".join(after)
    value = _JSON_VALUE.match(rest)
    assert value, "Its last alternative matches anything."
    # The object's other fields, such as its reasoning, announce nothing.
    return "".join(value.groups("")), rest[value.end() :].partition("}")[2]


def _closing_brace(text: str) -> int:
    depth = 0
    for brace in _BRACE.finditer(text, 0, LONGEST_ANSWER):
        depth += 1 if brace[0] == "{" else -1
        if depth <= 0:
            return brace.start()
    return len(text)


def _undecorated(level: Level, text: str) -> str:
    return without_glosses(level, _MARKDOWN.sub("", _LATEX_SPACE.sub(" ", unicodedata.normalize("NFKC", text))))


def _plain(level: Level, answer: str) -> str:
    """An answer without its LaTeX, its Markdown or the "and" of a list."""
    answer = _FILLER.sub("", _undecorated(level, answer).strip()).strip()
    # An underscore is also an empty slot, so a pair of them is emphasis only around a whole row.
    emphasised = _UNDERSCORED.fullmatch(answer)
    return emphasised[3] if emphasised and code_or_none(level, emphasised[3]) else answer
