// The puzzles that Python made, and which of them each address means.
//
// All of this is frozen, so that a day's puzzle and a link's stay the same in every release. An address begins with the
// number of its pack; other puzzles need another pack.

import { weekday } from "../games/calendar.js";
import { streamOf } from "../rules/draw.js";
import { feedback } from "../rules/game.js";
import { getLevel } from "../rules/levels.js";
import { Refusal } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { fileAddress, notFetched } from "../site.js";
import { damagedLink } from "../ui/navigation.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {{ level: Level, grade: number, secret: number[], rows: import("../rules/game.js").Row[] }} Puzzle */
/** @typedef {[level: string, codes: string]} Written */
/**
 * @typedef {object} Lesson
 * @property {string} topic
 * @property {number} grade
 * @property {Written} example
 * @property {Written[]} puzzles
 * @property {string[]} [earlier] the addresses in the pack before whose solving counts for these puzzles, in order
 */
/**
 * @typedef {object} Pack
 * @property {string} name
 * @property {Lesson[]} path
 * @property {[level: string, grade: number][]} week from Monday
 * @property {Record<string, string[][]>} pools by level, then by grade from 1
 */

/** Newest first. */
const NAMES = ["2", "1"];

/** @type {Map<string, Pack>} */
const opened = new Map();

/** All of them, newest first, as what a player began in one carries over to the next. */
export const openPacks = () => Promise.all(NAMES.map(openPack));

/** @param {Pack[]} packs @param {string} name */
export function packNamed(packs, name) {
  const pack = packs.find((each) => each.name === name);
  if (pack) return pack;
  if (!/^[1-9]\d*$/.test(name)) throw damagedLink();
  throw new Refusal("newer_format", t("puzzles.puzzle_from_newer"));
}

/** @param {string} name @returns {Promise<Pack>} */
async function openPack(name) {
  try {
    const pack = opened.get(name) ?? {
      name,
      ...(await (await fetch(fileAddress(`puzzles/packs/${name}.json`))).json()),
    };
    opened.set(name, pack);
    return pack;
  } catch (cause) {
    throw notFetched(cause, "puzzles.not_fetched");
  }
}

/** @param {string} text */
const codesIn = (text) => text.split(" ").map((code) => [...code].map((digit) => Number(digit) || 10));

/** @param {Level} level @param {number} grade @param {number[][]} codes the secret, then the guesses @returns {Puzzle} */
const puzzleOf = (level, grade, [secret, ...guesses]) => ({
  level,
  grade,
  secret,
  rows: guesses.map((guess) => ({ guess, ...feedback(level, secret, guess) })),
});

/** @param {Lesson} lesson @param {Written} written */
export const lessonPuzzle = ({ grade }, [level, codes]) => puzzleOf(getLevel(level), grade, codesIn(codes));

/** The path's puzzles in order, each with its number and its lesson's, both from 1. @param {Pack} pack */
export const pathOf = ({ name, path }) =>
  path
    .flatMap((lesson, index) =>
      lesson.puzzles.map((written, at) => ({
        lesson,
        written,
        chapter: index + 1,
        first: !at,
        earlier: lesson.earlier?.[at],
      })),
    )
    .map((stop, at) => ({ ...stop, number: at + 1, id: `${name}/path/${at + 1}` }));

/** @template T @param {T[]} items @param {() => bigint} next */
function shuffled(items, next) {
  const left = [...items];
  return items.map(() => left.splice(Number(next() % BigInt(left.length)), 1)[0]);
}

/**
 * Puzzles from a pool, none from the same original. Each has its colours renamed and its slots and rows reordered,
 * which keeps its grade.
 * @param {Pack} pack @param {string} levelId @param {number} grade @param {string} seed
 */
export function drawPuzzles(pack, levelId, grade, seed, count = 1) {
  const pool = Object.hasOwn(pack.pools, levelId) && pack.pools[levelId][grade - 1];
  if (!pool || !/^[\w-]{1,40}$/.test(seed)) throw damagedLink();
  const level = getLevel(levelId);
  const next = streamOf(`${pack.name}/${levelId}/${grade}/${seed}`);
  return shuffled(pool, next)
    .slice(0, count)
    .map((text) => {
      const [secret, ...guesses] = codesIn(text);
      const [names, slots] = [level.palette, secret].map((list) => shuffled([...list.keys()], next));
      const codes = [secret, ...shuffled(guesses, next)];
      return puzzleOf(
        level,
        grade,
        codes.map((code) => slots.map((slot) => names[code[slot] - 1] + 1)),
      );
    });
}

/** @param {Pack} pack @param {string} date */
export const dailyPuzzle = (pack, date) => drawPuzzles(pack, ...pack.week[weekday(date)], date)[0];
