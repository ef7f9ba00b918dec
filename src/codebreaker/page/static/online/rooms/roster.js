// For the host: everybody who ever joined, to rename, remove or let back in.

import { sentenceOf } from "../../rules/refusal.js";
import { dotted, locale, sentences, t } from "../../rules/words.js";
import { button, field } from "../../ui/controls.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { fill, h, write } from "../../ui/dom.js";
import { request } from "../api.js";
import { serverButton, serverForm } from "../forms.js";
import { isolated } from "../lists.js";
import { roomPath } from "./codes.js";
import { follow, nameView } from "./parts.js";

/** @typedef {import("./live-room.js").LiveRoom} LiveRoom */
/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {string | null} name
 * @property {string | null} kind
 * @property {"present" | "left" | "removed" | "deleted"} status
 * @property {boolean} listed
 * @property {string | null} joined_at
 * @property {number} games
 * @property {number} rows
 */

/** @param {Entry} entry */
function details({ status, games, joined_at }) {
  const when = joined_at && new Date(joined_at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  return dotted(
    status !== "present" && t("roster.gone", { status }),
    t("roster.finished", { games }),
    when && t("roster.joined", { when }),
  );
}

/** @param {LiveRoom} room @param {Entry} entry */
function openRenaming(room, { id, name }) {
  const input = h("input", { name: "name", value: name, autocomplete: "off", dir: "auto" });
  const form = serverForm([field(t("roster.new_name"), input)], t("roster.rename"), async () => {
    await room.send("PUT", `members/${id}/name`, { name: input.value });
    dialog.close();
  });
  const dialog = openDialog(t("roster.rename_a_player"), form);
  input.select();
  input.focus();
}

/** @param {LiveRoom} room @param {Entry[]} entries */
async function remove(room, entries) {
  const back = room.view.state === "closed" ? t("roster.cant_undone") : t("roster.they_can_join");
  const text = sentences(t("roster.they_leave_room"), back);
  const title =
    entries.length > 1
      ? t("roster.remove_players", { entries: entries.length })
      : t("roster.remove_one", { name: isolated(entries[0].name) });
  if (await ask(title, text, t("roster.remove_them"), t("room.cancel")))
    await room.send("POST", "remove", { members: entries.map(({ id }) => id) });
}

/** @param {LiveRoom} room @param {Entry[]} entries */
async function letBackIn(room, entries) {
  const text = t("roster.players_whose_browser");
  if (
    !(await ask(
      t("roster.let_players_back", { entries: entries.length }),
      text,
      t("roster.let_them_in"),
      t("room.cancel"),
    ))
  )
    return "";
  await room.send("POST", "let-back-in", { members: entries.map(({ id }) => id) });
  return t("roster.they_can_now");
}

/** @param {LiveRoom} room */
export function openRoster(room) {
  const [list, status] = [h("ul.room-roster"), h("p.soft", { role: "status" })];
  /** @type {Entry[]} */
  let entries = [];
  /** @type {Set<number>} */
  let ticked = new Set();
  const chosen = () => entries.filter(({ id, listed }) => listed && ticked.has(id));
  const count = () =>
    write(status, t("roster.ticked", { n: chosen().length, all: entries.filter(({ listed }) => listed).length }));

  /** @param {Entry} entry */
  function line(entry) {
    const { id, name, kind, listed } = entry;
    function onchange() {
      if (!ticked.delete(id)) ticked.add(id);
      count();
    }
    const box = listed ? h("input", { type: "checkbox", checked: ticked.has(id), onchange }) : h("span");
    const who = h(
      "span",
      nameView({ name: name ?? t("roster.no_name"), kind: kind ?? "" }),
      " ",
      h("small", details(entry)),
    );
    return h("li", h(listed ? "label" : "div.soft", box, who));
  }
  /** @param {(entry: Entry) => boolean} wanted */
  function tick(wanted) {
    ticked = new Set(entries.filter(wanted).map(({ id }) => id));
    fill(list, [...entries].sort((one, other) => Number(other.listed) - Number(one.listed)).map(line));
    count();
  }
  let shown = "";
  async function load() {
    const names = JSON.stringify(room.view.standings.map(({ id, name, status }) => [id, name, status]).sort());
    if (names === shown) return;
    shown = names;
    try {
      const { members } = await request("GET", `${roomPath(room.view.code)}/members`);
      if (names !== shown) return;
      entries = members;
      tick(({ id, listed }) => listed && ticked.has(id));
    } catch (error) {
      shown = "";
      write(status, sentenceOf(error));
    }
  }
  /** @param {string} label @param {(entries: Entry[]) => unknown} act may answer with a sentence to show */
  const action = (label, act) =>
    serverButton(label, async () => {
      const sentence = chosen().length ? await act(chosen()) : t("roster.tick_player_first");
      if (typeof sentence === "string" && sentence) write(status, sentence);
    });

  const choosing = h(
    "div.actions",
    button(t("roster.tick_all"), () => tick(() => true)),
    button(t("roster.tick_none"), () => tick(() => false)),
    button(t("roster.tick_those_who"), () => tick(({ games, rows }) => !games && !rows)),
  );
  const acting = h(
    "div.actions",
    action(t("roster.rename"), (all) => (all.length > 1 ? t("roster.tick_just_one") : openRenaming(room, all[0]))),
    action(t("roster.remove"), (all) => remove(room, all)),
    room.view.state !== "closed" && action(t("roster.let_back_in"), (all) => letBackIn(room, all)),
  );
  const closed = new AbortController();
  follow(room, closed.signal, load);
  const content = h("div.stack", choosing, list, h("div.room-roster-actions", status, acting));
  openDialog(t("room.players"), content).addEventListener("close", () => closed.abort());
}
