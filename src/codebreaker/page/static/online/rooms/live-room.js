// A room as the server last told it, kept up to date. It fires "change", and draws nothing.
//
// The server's events hold the public's view. Where that may not be all that this player sees, the
// room is asked for again. Where events don't get through, asking is all that is left.

import { every } from "../../games/timer.js";
import { isRefusal, sentenceOf } from "../../rules/refusal.js";
import { t } from "../../rules/words.js";
import { request } from "../api.js";

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {"people" | "agents"} kind
 * @property {string | null} model
 * @property {"present" | "left"} status
 * @property {number} rank
 * @property {number} wins
 * @property {number} guesses
 * @property {number} seconds
 * @property {number} reviewed
 * @property {number | null} loss
 * @property {number | null} luck
 * @property {number} round
 * @property {number} rows
 * @property {boolean} finished
 */
/**
 * @typedef {object} Outline
 * @property {string} code
 * @property {string} level
 * @property {"live" | "own"} pace
 * @property {number} rounds
 * @property {number | null} seconds
 * @property {number | null} grade
 * @property {"waiting" | "playing" | "closed"} state
 * @property {string} closes_at
 * @property {boolean} host
 */
/**
 * @typedef {object} Details
 * @property {number} round
 * @property {number | null} seconds_left
 * @property {boolean} locked
 * @property {boolean} may_join
 * @property {string | null} rematch
 * @property {number} rounds_counted
 * @property {number} rounds_shown
 * @property {Member[]} standings
 * @property {boolean} reviewing
 * @property {number[]} best_play
 * @property {number[]} luckiest
 * @property {number | null} member_id
 * @property {string | null} game_id
 * @property {boolean} dealing
 * @property {{ game_id: string, given: number, cut_short: "time" | "host" | null } | null} last_game
 */
/** @typedef {Outline & Details} RoomView */

const LOOK_MS = 2500;
/** The larger the room, the less often each page asks for others' results, so that the server's work stays level. */
const RESULTS_MS_A_MEMBER = 100;
/** The server sends something at least every 15 seconds. */
const SILENCE_MS = 35_000;

/** The codes of the rooms that the player has been in since the page loaded. @type {Set<string>} */
const joined = new Set();

export class LiveRoom extends EventTarget {
  /** Why the room may be out of date; empty while the server answers. */
  trouble = "";
  /** Set by a screen that shows the others' results, which the events of an own-pace room do not hold. */
  showsResults = false;
  #path;
  #query;
  #readAt = performance.now();
  /** @type {EventSource | null} */
  #events = null;
  #heardAt = 0;
  #hearing = false;
  #stale = false;
  #resultsStale = false;
  /** Asking after a deleted room counts as trying wrong codes, and would shut a whole class out of the next one. */
  #gone = false;
  /** @type {Promise<void>} */
  #asking = Promise.resolve();
  /** At most two: one on its way, and one waiting behind it. */
  #unanswered = 0;
  /** Progress heard while an answer was on its way, which may be newer than that answer. @type {Member[]} */
  #meanwhile = [];

  /** @param {string} path @param {AbortSignal} signal ends the following */
  static async open(path, signal, { asPublic = false } = {}) {
    const query = asPublic ? "?public=true" : "";
    return new LiveRoom(path, query, await request("GET", path + query), signal);
  }

  /** @param {string} path @param {string} query @param {RoomView} view @param {AbortSignal} signal */
  constructor(path, query, view, signal) {
    super();
    this.#path = path;
    this.#query = query;
    this.view = view;
    this.#show(view);
    if (signal.aborted) return;
    every(LOOK_MS, () => this.#look(), signal);
    document.addEventListener("visibilitychange", () => this.#look(), { signal });
    addEventListener("online", () => this.#look(), { signal });
    addEventListener("offline", () => this.#hangUp(), { signal });
    signal.addEventListener("abort", () => this.#hangUp());
    this.#listen();
  }

  get you() {
    return this.view.standings.find(({ id }) => id === this.view.member_id);
  }

  get wasRemoved() {
    return !this.you && joined.has(this.view.code);
  }

  /** Of the round, if it has a time limit. */
  get secondsLeft() {
    const left = this.view.seconds_left;
    return left === null ? null : Math.max(0, left - (performance.now() - this.#readAt) / 1000);
  }

  /**
   * Changes the room, or throws the server's refusal.
   * @param {string} method @param {string} path @param {object} [body] @param {AbortSignal} [patience]
   */
  async send(method, path, body, patience) {
    try {
      return await request(method, `${this.#path}/${path}`, body, patience);
    } finally {
      await this.refresh();
    }
  }

  /** One question at a time, so that answers cannot cross. */
  refresh() {
    if (this.#unanswered < 2) {
      this.#unanswered += 1;
      this.#asking = this.#asking.then(() => this.#ask());
    }
    return this.#asking;
  }

  async #ask() {
    this.#stale = this.#resultsStale = false;
    this.#meanwhile = [];
    try {
      this.#show(await request("GET", this.#path + this.#query));
      this.trouble = "";
      this.#merge(this.#meanwhile);
    } catch (error) {
      this.trouble = isRefusal(error, "unreachable") ? t("room.connection_lost_trying") : sentenceOf(error);
      this.#stale = true;
      this.#gone = isRefusal(error, "room_not_found");
    }
    this.#unanswered -= 1;
    this.dispatchEvent(new Event("change"));
  }

  #look() {
    // A browser has only six connections to a server, so tabs out of sight give theirs back.
    if (document.hidden || this.#gone) return this.#hangUp();
    if (performance.now() - this.#heardAt > SILENCE_MS) this.#hangUp();
    if (this.#stale || !this.#hearing || this.#wantsResults()) this.refresh();
    if (!this.#events) this.#listen();
  }

  #wantsResults() {
    const { pace, rounds_counted, reviewing, standings } = this.view;
    const due = performance.now() - this.#readAt > standings.length * RESULTS_MS_A_MEMBER;
    return this.showsResults && pace === "own" && rounds_counted > 0 && (this.#resultsStale || reviewing) && due;
  }

  #listen() {
    const events = new EventSource(`api/v1/${this.#path}/events`);
    /** @param {string} name @param {(content: any) => unknown} react */
    const on = (name, react) =>
      events.addEventListener(name, ({ data }) => {
        this.#heardAt = performance.now();
        this.#hearing = true;
        react(JSON.parse(data));
      });
    on("beat", () => {});
    on("room", (view) => this.#hearRoom(view));
    on("members", (members) => this.#hearMembers(members));
    events.addEventListener("error", () => this.#hangUp());
    this.#events = events;
    this.#heardAt = performance.now();
  }

  #hangUp() {
    this.#events?.close();
    this.#events = null;
    this.#hearing = false;
  }

  /** Whether the player has left, or their game has begun or ended, by these entries. @param {Member[]} members */
  #movedOn(members) {
    const { you } = this;
    return members.some(
      ({ id, round, finished, status }) =>
        id === you?.id && (round !== you.round || finished !== you.finished || status !== "present"),
    );
  }

  /** In a live room everyone sees what the public does, so a whole class need not ask at once. @param {RoomView} view */
  #hearRoom(view) {
    const { host, member_id, game_id, last_game, round, rounds_counted } = this.view;
    const removed = member_id !== null && !view.standings.some(({ id }) => id === member_id);
    const older = view.round < round || view.rounds_counted < rounds_counted;
    const inDoubt = older || this.#stale || this.#unanswered > 0;
    const lockedOut = view.locked && member_id === null && !host && !this.#query;
    const sameRoom = (/** @type {RoomView} */ { state, locked, rematch, standings }) =>
      String([state, locked, rematch, standings.map(({ id }) => id).sort()]);
    // Each screen's stream starts with the whole room, which is seldom news.
    if (view.pace === "own" && !inDoubt && !lockedOut && sameRoom(view) === sameRoom(this.view))
      return this.#hearMembers(view.standings);
    if (view.pace === "own" || inDoubt || removed || lockedOut || this.#movedOn(view.standings)) return this.refresh();
    this.#show({ ...view, host, member_id, game_id, last_game });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {RoomView} view */
  #show(view) {
    this.view = view;
    this.#readAt = performance.now();
    if (this.you) joined.add(view.code);
  }

  /** @param {Member[]} members */
  #hearMembers(members) {
    if (this.#movedOn(members)) this.refresh();
    // At their own pace, this viewer may be allowed results that the public is not.
    else if (this.view.pace === "own" && members.some(({ rows, finished }) => finished || !rows))
      this.#resultsStale = true;
    this.#meanwhile.push(...members);
    this.#merge(members);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Member[]} members */
  #merge(members) {
    const byId = new Map(this.view.standings.map((member) => [member.id, member]));
    for (const member of members) {
      const { id, name, status, round, rows, finished } = member;
      const known = this.view.pace === "own" && byId.get(id);
      byId.set(id, known ? { ...known, name, status, round, rows, finished } : member);
    }
    const standings = [...byId.values()].sort((one, other) => one.rank - other.rank || one.id - other.id);
    this.view = { ...this.view, standings };
  }
}
