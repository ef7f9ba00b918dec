"""Each catalogue has just the English one's messages and placeholders, and the page can say them."""

import json
import re
import shutil
import subprocess

import pytest

from codebreaker import LEVELS, catalogue, new_game
from codebreaker.catalogue import holes, languages, parsed, texts
from codebreaker.page.level_data import level_data
from codebreaker.reading.boards import WORDS
from codebreaker.rules.editions import DIGIT, EDITIONS, LETTER, SYMBOL
from tests.support.installs import ROOT

ENGLISH = texts("en")
BOARD_WORD = re.compile(r"(colour|peg|exact|misplaced)(_count)?_\w+")
# These are the language's own grammar, so it decides what they depend on.
GRAMMAR = ("join.", "style.", "noun.", "colour.")


def kind_of(hole):
    return hole[1] if hole[1:] else "list"


def values_in(text):
    return [hole for hole in holes(parsed(text)) if hole[0] != "form" and not BOARD_WORD.fullmatch(hole[0])]


def has_board(text):
    return any(BOARD_WORD.fullmatch(hole[0]) or kind_of(hole) == "colour" for hole in holes(parsed(text)))


def meaning_of(text):
    """What must survive translation: the values that are shown, the tags, and the named options of each choice."""
    found = set()
    for hole in values_in(text):
        name, kind = hole[0], kind_of(hole)
        if kind == "select":
            found |= {f"{name}={option}" for option in hole[2] if option != "other" and not option.isdecimal()}
        elif kind != "plural":
            found.add({"tag": "<{}>", "colour": "{}, colour", "code": "{}, code"}.get(kind, "{}").format(name))
    return found


def faults_in(key, text):
    english = ENGLISH[key]
    known = {hole[0] for hole in values_in(english)}
    yield from (f"has no value {name}" for name in {hole[0] for hole in values_in(text)} - known)
    if not key.startswith(GRAMMAR):
        yield from (f"lacks {part}" for part in meaning_of(english) - meaning_of(text))
        yield from (f"has a spare {part}" for part in meaning_of(text) - meaning_of(english) - known)
    if has_board(text) and not (has_board(english) or key.startswith(("coach.", "style.", "colour."))):
        yield "cannot use the board's words"
    for hole in holes(parsed(text)):
        kind = kind_of(hole)
        built_in = ("list", "number", "figure", "capital", "colour", "code", "plural", "select", "tag")
        if kind not in built_in and f"style.{kind}" not in ENGLISH:
            yield f"has the unknown type {kind}"
        if kind == "plural" and not all(re.fullmatch(r"=\d+|zero|one|two|few|many|other", form) for form in hole[2]):
            yield "has an unknown plural form"
    if "#" in json.dumps(parsed(text)):
        yield "has # outside a plural; name the number there"
    if text != english and "'" in text:
        yield "has a straight apostrophe"


def faults_of(messages):
    found = [f"{key} is missing" for key in ENGLISH if not messages.get(key)]
    for key, text in messages.items():
        try:
            found += [f"{key} {fault}" for fault in (faults_in(key, text) if key in ENGLISH else ["is spare"])]
        except SyntaxError as error:
            found.append(f"{key} cannot be read: {error}")
    return found


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_has_the_english_ones_messages_and_placeholders_and_each_once(language):
    groups = json.loads((catalogue.FOLDER / f"{language}.json").read_bytes(), object_pairs_hook=list)
    assert [f"{group}.{name}" for group, messages in groups for name, _ in messages] == list(texts(language))
    faults = faults_of(texts(language))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("key", "text", "fault"),
    [
        ("menu.play", "", "is missing"),
        ("menu.work", "Trabajar", "is spare"),
        ("hints.row", "Fila", "lacks row"),
        ("hints.row", "Fila {row} de {rows}", "has no value rows"),
        ("hints.row", "Fila {row} de {peg_many}", "cannot use the board's words"),
        ("hints.row", "Fila {row, roman}", "has the unknown type roman"),
        ("hints.row", "Fila {row", "cannot be read"),
        ("board.seconds", "{n} s", "lacks <b>"),
        ("news.ranking-fixed", "{ranked, select, sí {Sí} other {No}}", "lacks ranked=true"),
    ],
)
def test_a_mistake_in_a_catalogue_is_named(key, text, fault):
    assert any(found.startswith(f"{key} {fault}") for found in faults_of(ENGLISH | {key: text}))


def test_the_page_asks_for_every_message_outside_the_coach_and_the_styles():
    code = " ".join(path.read_text("utf-8") for path in (ROOT / "src/codebreaker/page/static").rglob("*.js"))
    starts = ("coach.", "language.name", *re.findall(r"`([a-z_]+\.\w*)\$\{", code))
    assert [key for key in ENGLISH if f'"{key}"' not in code and not key.startswith(starts)] == []


def test_a_browser_with_no_javascript_is_told_so_in_every_language():
    page = (ROOT / "src/codebreaker/page/static/index.html").read_text("utf-8")
    notice = page.partition("<noscript>")[2].partition("</noscript>")[0]
    tags = re.findall(r'<p lang="([\w-]+)">[^<]*JavaScript', notice)
    assert sorted(tags) == sorted(texts(language)["language.tag"] for language in languages())


def test_each_refusal_that_a_person_can_get_from_a_room_or_an_account_has_a_message():
    service = ROOT / "src/codebreaker/service"
    files = [
        *service.glob("rooms/*.py"),
        *(service / f"{name}.py" for name in ("signing_in", "people_play", "replays")),
    ]
    codes = set(re.findall(r'Error\(\s*"(\w+)"', " ".join(file.read_text("utf-8") for file in files)))
    assert len(codes) > 20
    # The page answers this one by reading the game again.
    assert {code for code in codes if f"refusal.{code}" not in ENGLISH} == {"wrong_row"}


def test_the_check_of_the_code_finds_a_sentence_a_missing_value_and_words_made_too_early(tmp_path):
    node = shutil.which("node") or pytest.skip("Node is not on PATH; run tools/system-packages.")
    if not (ROOT / "node_modules/typescript").exists():
        pytest.skip("TypeScript is not installed; run `npm ci`.")
    lines = ['() => t("hints.row", { row });', '() => "Try again";', '() => t("hints.row", { n });', 't("menu.play");']
    (tmp_path / "a.js").write_text("\n".join(lines))
    done = subprocess.run([node, "tools/check-words.js", tmp_path], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (done.returncode, re.findall(r"a\.js:(\d)", done.stderr)) == (1, ["2", "3", "4"])


def test_english_has_pythons_words_for_every_board(node):
    boards = [*(edition.words for edition in EDITIONS), *WORDS.values(), (DIGIT, LETTER, SYMBOL)]
    nouns = sorted({noun for words in boards for noun in words})
    both = "(page, one) => ['one', 'many'].map((form) => page.t(`noun.${one.replaceAll(' ', '_')}`, { form }))"
    assert node.each(["rules/words.js"], both, [[noun.one] for noun in nouns]) == list(map(list, nouns))
    for edition in EDITIONS:
        assert ENGLISH[f"check.{level_data()['editions'][edition.id]['check']}"] == edition.check_label
        assert all(ENGLISH[f"colour.{name}"] == name for name, label in edition.palette if name != label)


SPEAKING = """async (page, language, id, rows) => {
    await page.fetchAllWords(language);
    page.speak(language);
    try {
        const level = page.getLevel(id);
        const steps = page.QUESTIONS.steps(level, rows);
        return [level.title, ...steps.flatMap(({ lines }) => lines.map(({ text }) => page.textOf(text)))];
    } finally {
        page.speak("en");
    }
}"""


@pytest.mark.parametrize("language", languages())
def test_the_coach_reasons_in_each_language_on_each_edition(node, language):
    cases = []
    for level in {level.edition: level for level in reversed(LEVELS.values())}.values():
        game = new_game(level, seed="a")
        for seed in "bcde":
            game = game.guess(new_game(level, seed=seed).secret)
        cases.append([language, level.id, [row._asdict() for row in game.rows]])
    for said in node.each(["rules/words.js", "rules/levels.js", "coach/engine/questions.js"], SPEAKING, cases):
        assert len(said) > 1
        assert not re.search(r"undefined|NaN|object|[{}]|  ", "|".join(said))


@pytest.mark.parametrize(
    ("language", "typed", "kept", "shown"),
    [
        ("es", "Rojo, azul claro,azul", "red, azul claro,blue", "rojo, azul claro,azul"),
        ("es", "rojo marron", "red brown", "rojo marrón"),
        ("es", "rojo, azul y verde.", "red, blue, green", "rojo, azul, verde"),
        ("es", "x y z", "x y z", "x y z"),
        ("fr", "bleu vert, rose et noir", "bleu vert, pink, black", "bleu vert, rose, noir"),
        ("zh", "红色、蓝色和品红色", "red,blue, magenta", "红色,蓝色, 品红色"),
        ("zh", "红、蓝", "red,blue", "红色,蓝色"),
        ("zh", "红蓝黄", "red blue yellow", "红色 蓝色 黄色"),
        ("zh", "红、蓝、金", "红,蓝,金", "红,蓝,金"),
        ("en", "ABCDEF", "ABCDEF", "ABCDEF"),
    ],
)
def test_pegs_named_in_the_players_language_are_kept_under_their_english_names(node, language, typed, kept, shown):
    source = """async (page, language, typed) => {
        await page.fetchAllWords(language);
        page.speak(language);
        try {
            return [page.inEnglish(typed), page.inOwnLanguage(page.inEnglish(typed))];
        } finally {
            page.speak("en");
        }
    }"""
    assert node.run(["rules/words.js", "real-board/peg-names.js"], source, language, typed) == [kept, shown]


@pytest.mark.parametrize(
    ("language", "pegs", "pasted", "read"),
    [
        ("es", "", "Rojo, azul, marron, verde: 1,1", "red blue brown green: 1,1"),
        ("fr", "", "rouge orange vert bleu 1 noir 1 blanc", "red orange green blue 1 noir 1 blanc"),
        ("zh", "", "红蓝黄色绿 1黑1白", "red blue yellow green 1黑1白"),
        ("zh", "红蓝黄绿金银", "红蓝黄绿 1,1", "红蓝黄绿 1,1"),
        ("en", "", "Red,blue,red,red,1,1", "Red,blue,red,red,1,1"),
    ],
)
def test_pasted_rows_may_name_colours_in_the_players_language(node, language, pegs, pasted, read):
    source = """async (page, language, pegs, pasted) => {
        await page.fetchAllWords(language);
        page.speak(language);
        try {
            return page.rowsInEnglish(page.withPalette(page.getLevel("classic"), pegs), pasted);
        } finally {
            page.speak("en");
        }
    }"""
    modules = ["rules/words.js", "rules/levels.js", "reading/palettes.js", "real-board/peg-names.js"]
    assert node.run(modules, source, language, pegs, pasted) == read


def test_a_refusal_is_not_taken_for_a_catalogue_and_the_next_attempt_fetches_again(new_node):
    source = """async (page) => {
        const statuses = [404, 200];
        globalThis.fetch = async () => Response.json({ menu: { play: "Spielen" } }, { status: statuses.shift() });
        const attempt = () => page.fetchWords("de", "first").catch(() => "failed");
        return [await attempt(), await attempt()];
    }"""
    assert new_node.run(["rules/words.js"], source) == ["failed", {"menu.play": "Spielen"}]


def test_a_language_may_invent_forms_for_its_nouns_colours_and_numbers(new_node):
    french = {
        "language.tag": "fr",
        "noun.digit": "{form, select, the {le chiffre} gender {m} other {chiffre}}",
        "noun.colour": "{form, select, the {la couleur} gender {f} other {couleur}}",
        "colour.red": "{form, select, the {le rouge} other {rouge}}",
        "colour.orange": "{form, select, the {l’orange} other {orange}}",
        "colour.own": "{form, select, the {le } other {}}{name}",
        "style.word": "{form, select, colour {{colour_gender, select, f {une} other {un}}} other {{n}}}",
        "x.y": "{colour_the} : {colours, colour, or the}, {n, word, colour} {colour_one}, {loss, figure}.",
    }
    source = """async (page, messages, id) => {
        Object.assign(await page.fetchWords("en", "rest"), messages);
        return page.t("x.y", { level: page.getLevel(id), colours: [1, 2], n: 1, loss: 0.625 });
    }"""
    messages = {key: parsed(text) for key, text in french.items()}
    said = new_node.each(
        ["rules/words.js", "rules/levels.js"], source, [[messages, "classic"], [messages, "digits-lock"]]
    )
    assert said == [
        "La couleur : le rouge ou l’orange, une couleur, 0,63.",
        "Le chiffre : le 1 ou le 2, un chiffre, 0,63.",
    ]
