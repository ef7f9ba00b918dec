// A position: the codes that some rows leave, and where that is in the level's book.

import { bookOf, entryAfter, guessOf } from "./books.js";
import { allSecrets, colourAt, narrow, pack, partsOf, unpack } from "./codes.js";
import { recent } from "./memory.js";
import { findMirror, imageOf, originalOf } from "./mirrors.js";

/** @typedef {import("./codes.js").Code} Code */
/** @typedef {import("./codes.js").Row} Row */
/** @typedef {import("./codes.js").Shape} Shape */
/**
 * A place in the book that mirrors a position.
 * @typedef {object} BookPlace
 * @property {import("./books.js").Entry} [entry]
 * @property {Code[]} guesses those that lead there and then the next, as the book has them
 * @property {Code} guess the next, in the position's colours and slots
 * @property {number} total
 */

export class Position {
  /** @type {BookPlace | null | undefined} */
  #book;

  /**
   * @param {Shape} shape @param {import("./codes.js").Codes} codes
   * @param {Row[]} rows only those that ruled something out, so that a wasted row leaves the position as it was
   * @param {Position} [parent]
   */
  constructor(shape, codes, rows, parent) {
    this.shape = shape;
    this.codes = codes;
    this.rows = rows;
    this.parent = parent;
    /** @type {string} */
    this.key = parent ? `${parent.key} ${rowKey(rows[rows.length - 1])}` : shape.name;
  }

  /** Null once play has left the book's path and all its mirror images. @returns {BookPlace | null} */
  get book() {
    if (this.#book === undefined) this.#book = this.parent ? this.#placeAfter(this.parent) : this.#firstPlace();
    return this.#book;
  }

  /** The mirror in which the book plays this position's rows and then this guess, if it does. @param {Code} guess */
  bookMirror(guess) {
    return this.book && findMirror(this.shape, this.book.guesses, [...this.rows.map((row) => row.guess), guess]);
  }

  /** @param {Code} guess */
  parts(guess) {
    return partsOf(this.shape, this.codes, guess);
  }

  /** The most codes that a guess could leave. @param {Code} guess */
  worstCase(guess) {
    return Math.max(0, ...this.parts(guess).map((part) => part.length));
  }

  /** @param {Code} code */
  holds(code) {
    return this.codes.includes(pack(code));
  }

  /** The pegs of a guess whose colours no code has. @param {Code} guess */
  ruledOut(guess) {
    const { shape, codes } = this;
    return guess.filter(
      (colour) => !guess.some((_, slot) => codes.some((code) => colourAt(shape, code, slot) === colour)),
    );
  }

  #firstPlace() {
    const entry = bookOf(this.shape);
    return entry ? { entry, guesses: [guessOf(entry)], guess: guessOf(entry), total: entry[1] } : null;
  }

  /** @param {Position} parent @returns {BookPlace | null} */
  #placeAfter(parent) {
    const last = this.rows[this.rows.length - 1];
    const mirror = parent.bookMirror(last.guess);
    if (!parent.book || !mirror || !this.codes.length || last.exact === this.shape.pegs) return null;
    const entry = entryAfter(parent.book.entry, last);
    const own = entry ? guessOf(entry) : this.#firstDecisive(mirror);
    const total = entry ? entry[1] : 2 * this.codes.length - 1;
    return own ? { entry, guesses: [...parent.book.guesses, own], guess: imageOf(mirror, own), total } : null;
  }

  /** As the book would have it. @param {import("./mirrors.js").Mirror} mirror */
  #firstDecisive(mirror) {
    return Array.from(this.codes, (code) => unpack(this.shape, code))
      .filter((code) => this.parts(code).length === this.codes.length - 1)
      .map((code) => originalOf(mirror, code))
      .sort((one, other) => pack(one) - pack(other))
      .at(0);
  }
}

/** @param {Row} row */
export const rowKey = ({ guess, exact, misplaced }) => `${guess}:${exact},${misplaced}`;

/** @type {(key: string, make: () => Position) => Position} */
const known = recent(256);

/** @param {Shape} shape @param {Row[]} rows */
export const positionAfter = (shape, rows) =>
  rows.reduce(
    advance,
    known(shape.name, () => new Position(shape, allSecrets(shape), [])),
  );

/** @param {Position} position @param {Row} row */
export const advance = (position, row) =>
  known(`${position.key} ${rowKey(row)}`, () => {
    const codes = narrow(position.shape, position.codes, row);
    if (codes.length === position.codes.length) return position;
    return new Position(position.shape, codes, [...position.rows, row], position);
  });
