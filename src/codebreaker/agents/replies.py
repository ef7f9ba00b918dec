"""Finding the answer in a language model's whole reply.

The answer is the mark that opens last. A bad last answer is handed on as it is, to be refused: falling back to an
earlier mark would play a code that the model had only thought about.
"""

import re
from collections import deque

from codebreaker.rules.commands import COMMANDS
from codebreaker.rules.errors import CodeBreakerError, UnreadableError
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import read_code, read_word

LONGEST_ANSWER = 4000
"""The most characters in an answer. The reply around it may be of any length."""

_THINKING = re.compile(r"</?(?ai:think|thinking|thought|reasoning|scratchpad)>|\[/?THINK\]")

# The `.*` finds the last mark, by running to the end and stepping back.
_LAST_MARK = re.compile(r".*(\[|\\boxed\b|<answer>)", re.IGNORECASE | re.ASCII | re.DOTALL)
_CLOSING_TAG = re.compile(r"</answer>", re.IGNORECASE | re.ASCII)
_BRACE = re.compile(r"[{}]")
_GUESS = re.compile(
    r"""
    [\n.!?:] (?: (?<=\n) | [ ] )                                              # a new line or sentence
    [ \t>#*`"'+-]{0,20}+ (?: \d{1,2}[.)][ *`]{1,6}+ )? (?P<emphasis>_{0,3}+)  # Markdown
    (?: (?: (?:my|our|the|first|second|third|next|new|best|final)[ ] ){0,3}+
        (?:guess|answer) (?: [ ]\#?\d{1,2} )? (?P<closed>[*_`]{0,3}+) (?: [ ]is\b:? | [ ]?: )
      | (?: (?:I['\u2019]ll | I[ ]will | let['\u2019]s | let[ ]me) [ ] )? guess (?![a-z0-9])
    )
    """,
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_PLAIN_LINE = re.compile(r"\n[\w ,.]++\s*+")
_SENTENCE_END = re.compile(r"\n|!|\. ")

_WORD = re.compile(r"[a-z]+")
_VERBS = {usage.split()[0] for usage in COMMANDS}

_LATEX_SPACE = re.compile(r"\\[a-zA-Z]+|\\[^_]|\\$|[{}~&]")
_DECORATION = re.compile(r"```[a-z]*\n|[*`$\\]|!+$|\band\b|<\|\w+\|>|</s>")
_UNDERSCORED = re.compile(r"(guess:? )?(_{1,3})(.+?)\2\.?", re.IGNORECASE)


def tail_of(reply: str) -> str:
    """What a reply says aloud, from its last mark on. Nothing before that can matter."""
    spoken = _without_thinking(reply) if "<" in reply or "THINK]" in reply else reply
    line = spoken.rfind("\nguess ")
    if line >= 0 and _PLAIN_LINE.fullmatch(spoken, line):  # The ending that models are asked for needs no search.
        return spoken[line:]
    mark = _LAST_MARK.match(spoken)
    return spoken[mark.start(1) :] if mark else spoken


def answer_in(level: Level, tail: str) -> str:
    """The commands that a reply stands by: its last marked answer, or else all that it says."""
    marked, rest = _last_mark(tail)
    line = _last_guess_line(rest)
    bracketed = line is None and marked is not None
    answer = (line or (tail if marked is None else marked)).strip()
    if len(answer) <= LONGEST_ANSWER:
        answer = _plain(level, answer)
        if answer and (bracketed or not _is_prose(level, answer)):
            return answer
    raise UnreadableError("no_answer", "No answer was found in the reply.")


def _is_prose(level: Level, text: str) -> bool:
    """One strange word is a slip, which the game can name. With more, naming the first would only mislead."""
    strange = 0
    for word in _WORD.findall(text.lower()):
        try:
            read_word(level, word)
        except CodeBreakerError as error:
            strange += error.code == "unknown_colour" and word not in _VERBS
        if strange > 1:
            return True
    return False


def _without_thinking(reply: str) -> str:
    """A block that never closes runs to the end. One that never opens (the prompt opened it) runs from the start."""
    spoken: list[str] = []
    start, inside = 0, None
    for tag in _THINKING.finditer(reply):
        closes, name = tag[0][1] == "/", tag[0].strip("</>[]").lower()
        if inside is None and not closes:
            spoken.append(reply[start : tag.start()])
            inside = name
        elif closes and inside in (None, name):
            if inside is None:
                spoken.clear()
            start, inside = tag.end(), None
    if inside is None:
        spoken.append(reply[start:])
    return "\n".join(spoken)


def _last_mark(text: str) -> tuple[str | None, str]:
    """What the last bracket, box or tag holds, and the text after it. A mark that was cut off runs to the end."""
    mark = _LAST_MARK.match(text)
    if not mark:
        return None, "\n" + text
    start = mark.end()
    if mark[1] == "[":
        end = text.find("]", start)
    elif mark[1][0] == "<":
        end = closing.start() if (closing := _CLOSING_TAG.search(text, start)) else -1
    else:
        end = _closing_brace(text, start)
    return (text[start:], text[start:]) if end < 0 else (text[start:end], text[end:])


def _closing_brace(text: str, start: int) -> int:
    depth = 0
    for brace in _BRACE.finditer(text, start, start + LONGEST_ANSWER):
        depth += 1 if brace[0] == "{" else -1
        if depth <= 0:
            return brace.start()
    return -1


def _last_guess_line(text: str) -> str | None:
    """The last line or sentence such as `guess RGBY` or `**Final answer:** RGBY`, whose code may stand below it."""
    last = deque(_GUESS.finditer(text), maxlen=1)
    if not last:
        return None
    opening = last.pop()
    after, emphasis = text[opening.end() : opening.end() + LONGEST_ANSWER], opening["emphasis"]
    still_open = "" if opening["closed"] or after.startswith(emphasis) else emphasis
    undecorated = _DECORATION.sub("", _LATEX_SPACE.sub(" ", after.removeprefix(emphasis)))
    code = _SENTENCE_END.split(undecorated.lstrip(), maxsplit=1)[0]
    return f"guess {code.rstrip().removesuffix('.').removesuffix(still_open)}"


def _plain(level: Level, answer: str) -> str:
    """An answer without its LaTeX, its Markdown, the "and" of a list or an end-of-text token."""
    answer = _DECORATION.sub("", _LATEX_SPACE.sub(" ", answer)).strip()
    # An underscore is also an empty slot, so a pair of them is emphasis only around a whole row.
    if "_" in answer and (emphasised := _UNDERSCORED.fullmatch(answer)):
        try:
            read_code(level, emphasised[3])
        except CodeBreakerError:
            return answer
        return emphasised[3]
    return answer
