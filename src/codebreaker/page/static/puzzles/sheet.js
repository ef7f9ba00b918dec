// #/puzzles/PACK/sheet/LEVEL/GRADE/COUNT/SEED: puzzles to print, as `codebreaker puzzle --sheet` writes them. With
// /steps on the end, the steps follow the key.
//
// The sheet has Python's stylesheet and nothing of the page's, so it stands in a shadow tree.

import { steps } from "../coach/client.js";
import { getLevel } from "../rules/levels.js";
import { sentenceOf } from "../rules/refusal.js";
import { sentences, t } from "../rules/words.js";
import { fileAddress } from "../site.js";
import { button, choice, linkButton, problemLine, toggle } from "../ui/controls.js";
import { fill, h, rich } from "../ui/dom.js";
import { damagedLink } from "../ui/navigation.js";
import { colourName } from "../ui/pegs.js";
import { drawPuzzles } from "./packs.js";
import { newSeed, placeOf, wholeSeed } from "./places.js";
import { feedbackRule, secretRule } from "./words.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("./packs.js").Puzzle} Puzzle */

const COUNTS = ["4", "8", "12", "20"];
const WITH_STEPS = "steps";

/** @param {Level} level @param {number} colour */
const peg = (level, colour) => h("span.peg", level.palette[colour - 1].label);
/** @param {Level} level @param {number[]} code */
const pegs = (level, code) =>
  h(
    "span.pegs",
    code.map((colour) => peg(level, colour)),
  );
/** @param {string} name @param {import("../ui/dom.js").Child[]} cells */
const line = (name, cells) =>
  h(
    "tr",
    h("th", { scope: "row" }, name),
    cells.map((cell) => h("td", cell)),
  );

/** @param {Puzzle} puzzle @param {number} at */
function question({ level, grade, rows, secret }, at) {
  const headings = [t("sheet.row"), t("sheet.guess"), t("sheet.exact", { level }), t("sheet.misplaced", { level })];
  const labels = level.palette.map(({ label }) => label);
  const given = rows.map(({ guess, exact, misplaced }, index) => {
    const row = line(String(index + 1), [pegs(level, guess)]);
    row.append(h("td.count", exact), h("td.count", misplaced));
    return row;
  });
  const blanks = line(t("sheet.secret"), [
    h(
      "span.pegs",
      secret.map(() => h("span.peg.blank")),
    ),
  ]);
  blanks.classList.add("secret");
  const bounds = level.maxCopies === 1 ? [t("sheet.in_or_out")] : [t("sheet.at_least"), t("sheet.at_most")];
  return h(
    "article",
    h("h3.number", t("puzzles.puzzle", { number: at + 1 }), " ", h("small", t("sheet.of_grade", { grade }))),
    h(
      "table.rows",
      h(
        "tr",
        headings.map((name) => h("th", { scope: "col" }, name)),
      ),
      given,
      blanks,
    ),
    h(
      "table.notes",
      h("caption", t("sheet.notes_cross_out")),
      secret.map((_, slot) => line(t("sheet.slot", { slot: slot + 1 }), labels)),
      bounds.map((name) =>
        line(
          name,
          labels.map(() => ""),
        ),
      ),
    ),
  );
}

/** @param {Puzzle} puzzle @param {number} at */
async function working({ level, rows, secret }, at) {
  /** @param {import("../coach/client.js").Text} text */
  const sentence = (text) =>
    text.map((part) =>
      part.colour && level.coloured ? h("span.named", peg(level, part.colour), part.text) : part.text,
    );
  const items = (await steps(level, rows)).map((step) =>
    h(
      "li",
      step.lines.map(({ text, role }) => h(`p.${role}`, sentence(text))),
    ),
  );
  return h(
    "article",
    h("h3.number", rich("sheet.answer", { number: at + 1, code: pegs(level, secret) })),
    h("ol", items),
  );
}

/** @param {Puzzle[]} puzzles @param {boolean} withSteps */
async function sheetOf(puzzles, withSteps) {
  const [{ level }] = puzzles;
  const key = level.palette.map((_, at) =>
    h("span.named", peg(level, at + 1), level.coloured && ` ${colourName(level, at + 1)}`),
  );
  const secrets = puzzles.map(({ secret }, at) => h("li", h("b", `${at + 1} `), pegs(level, secret)));
  return [
    h(
      "section",
      h("header", h("h2.title", t("sheet.code_breaker_puzzles", { title: level.title })), h("p.name", t("sheet.name"))),
      h("p", sentences(secretRule(level), feedbackRule(level))),
      h("p.key", key),
      h("div.puzzles", puzzles.map(question)),
    ),
    h("section.answers", h("h2.title", t("sheet.answers")), h("ol.secrets", secrets)),
    withSteps && h("section.answers", h("h2.title", t("sheet.steps")), await Promise.all(puzzles.map(working))),
  ];
}

/** @param {import("./packs.js").Pack} pack @param {string[]} parts */
export async function sheetScreen(pack, [level, grade, count, seed, extra]) {
  if (!COUNTS.includes(count) || (extra !== undefined && extra !== WITH_STEPS)) throw damagedLink();
  const wanted = { level, grade, count, seed: wholeSeed(seed), extra };
  const drawn = () => drawPuzzles(pack, wanted.level, Number(wanted.grade), wanted.seed, Number(wanted.count));
  const [paper, sheet] = [h("div.paper"), h("div.sheet", await sheetOf(drawn(), Boolean(extra)))];
  paper
    .attachShadow({ mode: "open" })
    .append(h("link", { rel: "stylesheet", href: fileAddress("puzzles/sheet.css") }), sheet);
  const problem = problemLine();
  /** Settles when the sheet shows the latest choice. */
  let ready = Promise.resolve();

  /** @param {Partial<typeof wanted>} changes */
  function change(changes) {
    Object.assign(wanted, changes);
    history.replaceState(null, "", placeOf([pack.name, "sheet", ...Object.values(wanted).filter(Boolean)].join("/")));
    const [puzzles, withSteps] = [drawn(), Boolean(wanted.extra)];
    ready = ready
      .then(async () => fill(sheet, await sheetOf(puzzles, withSteps)))
      .then(() => problem.say(""))
      .catch((error) => problem.say(sentenceOf(error)));
  }
  /** @param {string[]} values @returns {[string, string][]} */
  const options = (values, name = (/** @type {string} */ value) => value) =>
    values.map((value) => [value, name(value)]);
  const levels = options(Object.keys(pack.pools), (id) => getLevel(id).name);
  const controls = h(
    "div.stack.unprinted",
    h("h1", t("sheet.sheet_puzzles")),
    h("p.soft", t("sheet.prints_black_white")),
    h(
      "div.choices",
      choice(t("sheet.level"), levels, level, (level) => change({ level })),
      choice(t("sheet.grade"), options(["1", "2", "3", "4"]), grade, (grade) => change({ grade })),
      choice(t("sheet.puzzles"), options(COUNTS), count, (count) => change({ count })),
    ),
    toggle(t("sheet.print_steps_too"), Boolean(extra), (on) => change({ extra: on ? WITH_STEPS : "" })),
    h(
      "div.actions",
      button(t("sheet.print"), () => ready.then(() => print()), "primary"),
      button(t("sheet.other_puzzles"), () => change({ seed: newSeed() })),
      linkButton(t("puzzles.all_puzzles"), placeOf()),
    ),
    problem.element,
  );
  return h("div.screen.stack.sheet-screen", controls, paper);
}
