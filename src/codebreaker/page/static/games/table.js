// One game at one place: takes the player's actions in order, saves after each, and fires "change". It draws nothing.

import { checkGuess } from "../rules/game.js";
import { Refusal, sentenceOf } from "../rules/refusal.js";
import { site } from "../site.js";
import { today } from "./calendar.js";
import { cleared } from "./draft.js";
import { recordResult } from "./results.js";
import { freshGame, keyOf, savedAt, viewAt } from "./saved.js";
import { changeSettings, settings } from "./settings.js";
import { loadRanked, sourceOf } from "./sources.js";
import { store, takeTrouble, textAt, watch } from "./storage.js";

/** @typedef {import("./saved.js").Saved} Saved */

const PATIENCE_MS = 2000;
const RETRY_MS = 3000;

export class Table extends EventTarget {
  /** A sentence for the player, which lasts until the next action. */
  notice = "";
  /** The server holds this game and cannot be reached. */
  cutOff = false;
  #queue = Promise.resolve();
  /** Counts failed moves. Input that was waiting behind one was meant for a row that never came. */
  #failures = 0;
  /** @type {Promise<void> | null} */
  #opening = null;
  /** The repeated guess that the player has been warned of. */
  #warned = "";
  /** What this table last stored, which it need not replay and check again. */
  #written = "";

  /** @param {import("./saved.js").Place} place @param {AbortSignal} signal ends the table's listening */
  constructor(place, signal) {
    super();
    this.place = place;
    this.level = place.level;
    this.saved = savedAt(place) ?? freshGame(place);
    this.view = viewAt(place, this.saved);
    const inPlay = this.saved.startedAt !== null && !this.view.outcome;
    if (this.saved.date && this.saved.date !== today() && !inPlay) this.#keep(freshGame(place));
    this.notice ||= takeTrouble();

    watch(keyOf(place), () => this.#act(() => {}), signal);
    const retry = () => this.cutOff && this.refresh();
    const timer = setInterval(retry, RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("online", retry, { signal });
    if (this.saved.server && !this.view.outcome) this.refresh();
    else if (this.#wantsServer) loadRanked().catch(sentenceOf);
  }

  /** Whether this place has a Ranked switch. */
  get rankable() {
    return site.server && this.place.mode === "play" && this.level.edition.ranking !== null;
  }

  /** Whether the game is ranked, or is about to be. */
  get ranked() {
    return this.saved.server ? this.saved.server.ranked : this.#wantsServer;
  }

  get #wantsServer() {
    const { server, unranked, hinted } = this.saved;
    return (
      this.rankable && settings.ranked && !(server || unranked || hinted || this.view.rows.length || this.view.outcome)
    );
  }

  /** @param {(state: import("./draft.js").Draft) => import("./draft.js").Draft} change */
  edit(change) {
    return this.#act(() => {
      if (this.view.outcome) return;
      const { draft, selected } = change(this.saved);
      const started = draft.some(Boolean);
      this.#change({ draft, selected, startedAt: this.saved.startedAt ?? (started ? Date.now() : null) });
      if (started) this.#open();
    });
  }

  /** Crosses a colour out, or back in. @param {number} colour */
  cross(colour) {
    return this.#act(() => {
      const others = this.saved.crossed.filter((crossed) => crossed !== colour);
      this.#change({ crossed: others.length < this.saved.crossed.length ? others : [...others, colour] });
    });
  }

  check() {
    return this.#act(async () => {
      const { rows, outcome } = this.view;
      if (outcome) return;
      checkGuess(this.level, this.saved.draft, rows.length + 1);
      const earlier = rows.findIndex((row) => String(row.guess) === String(this.saved.draft));
      const attempt = `${this.saved.id} ${rows.length} ${earlier}`;
      if (earlier >= 0 && this.#warned !== attempt) {
        this.#warned = attempt;
        const again = `Press ${this.level.edition.checkLabel} again to play it anyway.`;
        throw new Refusal("repeat", `You tried this in row ${earlier + 1}. ${again}`);
      }
      await this.#open();
      await this.#move("guess");
    });
  }

  resign() {
    return this.#act(async () => {
      await this.#opening;
      if (!this.view.outcome) await this.#move("resign");
    });
  }

  /** Starts a new game. One with rows is resigned first, so walking away hides nothing. @param {Partial<Saved>} [start] */
  restart(start) {
    return this.#act(async () => {
      if (this.view.rows.length && !this.view.outcome && !this.cutOff) {
        await this.#move("resign").catch((error) => this.cutOff || Promise.reject(error));
      }
      // A server that is out of reach resigns the game by itself, at the player's next one or after a day.
      if (this.cutOff) recordResult(this.place, this.saved, { ...this.view, outcome: "resigned" });
      this.cutOff = false;
      this.#keep({ ...freshGame(this.place), ...start });
    });
  }

  /** Marks the game as hinted, which ends its ranking. Answers whether that was done; if not, `notice` says why. */
  async markHinted() {
    await this.#act(async () => {
      await this.#opening;
      if (!this.saved.hinted && !this.view.outcome) await this.#move("hint");
    });
    return this.saved.hinted;
  }

  /** Sets the Ranked switch. A game with a row in it stays as it is. @param {boolean} ranked */
  setRanked(ranked) {
    changeSettings({ ranked });
    return this.#act(async () => {
      await this.#opening;
      if (!this.view.rows.length && !this.view.outcome && !this.saved.hinted) {
        if (!ranked) this.cutOff = false;
        this.#change(ranked ? { unranked: false } : { server: null });
      } else if (ranked !== this.ranked) this.notice = `The next game will be ${ranked ? "ranked" : "unranked"}.`;
    });
  }

  /** Asks the game's source how it stands. Play does not wait for the answer. */
  async refresh() {
    const wasCutOff = this.cutOff;
    try {
      await this.#move("refresh");
      if (wasCutOff && !this.cutOff) this.notice ||= "The connection is back; carry on.";
    } catch (error) {
      this.notice = sentenceOf(error);
    }
    this.#tell();
  }

  /** @param {() => unknown} action */
  #act(action) {
    const failures = this.#failures;
    const run = async () => {
      if (failures !== this.#failures) return;
      this.notice = "";
      this.#catchUp();
      try {
        await action();
      } catch (error) {
        this.notice = sentenceOf(error);
      }
      this.#tell();
    };
    this.#queue = this.#queue.then(run).catch(reportError);
    return this.#queue;
  }

  /** Opens the game on the server if it is to be ranked. Pegs can be placed meanwhile. */
  #open() {
    if (this.#opening || !this.#wantsServer) return this.#opening;
    const { id } = this.saved;
    const opened = loadRanked().then(({ openGame }) => openGame(this.level));
    /** @type {Promise<null>} */
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    this.#opening = Promise.race([opened.catch(() => null), silence]).then((change) => {
      this.#opening = null;
      this.#catchUp();
      if (this.saved.id !== id || !this.#wantsServer) return;
      this.#change(change ?? { unranked: true });
      if (!change) this.notice = "The server could not start this game, so it is unranked.";
      this.#tell();
    });
    return this.#opening;
  }

  /** @param {keyof import("./sources.js").Source} kind */
  async #move(kind) {
    const before = this.saved;
    try {
      const change = await (await sourceOf(before))[kind](before, this.level);
      this.#catchUp();
      if (this.saved.id !== before.id || this.saved.server?.id !== before.server?.id) return;
      this.cutOff = false;
      // Replies can cross, and an older one must not take a row back.
      if (change.server && (change.server.rows.length < this.view.rows.length || this.view.outcome)) return;
      const rows = viewAt(this.place, { ...this.saved, ...change }).rows;
      const played = rows.length > this.view.rows.length && String(rows.at(-1)?.guess) === String(this.saved.draft);
      this.#change(played ? { ...change, ...cleared(this.level) } : change);
    } catch (error) {
      if (kind !== "refresh") this.#failures += 1;
      this.#recover(error, before);
    }
  }

  /** @param {unknown} error @param {Saved} before */
  #recover(error, before) {
    const code = error instanceof Refusal ? error.code : "";
    if (this.saved.id !== before.id) return;
    if (code === "game_not_found") {
      this.cutOff = false;
      this.#keep({ ...freshGame(this.place), draft: this.saved.draft, startedAt: Date.now(), unranked: true });
      throw new Refusal(code, "The server no longer knows that game, so this is a new, unranked one.");
    }
    if (code !== "unreachable" && code !== "not_loaded") throw error;
    this.cutOff = true;
    throw new Refusal(code, "");
  }

  /** Another tab may have moved. */
  #catchUp() {
    if (textAt(keyOf(this.place)) === this.#written) return;
    this.#written = "";
    this.saved = savedAt(this.place) ?? this.saved;
    this.view = viewAt(this.place, this.saved);
  }

  /** @param {Partial<Saved>} change */
  #change(change) {
    this.#keep({ ...this.saved, ...change });
  }

  /** @param {Saved} saved */
  #keep(saved) {
    if (saved.game !== this.saved.game || saved.server !== this.saved.server) this.view = viewAt(this.place, saved);
    this.saved = saved;
    store(keyOf(this.place), saved);
    this.#written = textAt(keyOf(this.place)) ?? "";
    recordResult(this.place, saved, this.view);
    this.notice ||= takeTrouble();
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
