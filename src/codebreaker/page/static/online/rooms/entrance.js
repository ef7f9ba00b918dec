// #/rooms: join a room by its code, make one, or go back to one.

import { coachTakes } from "../../coach/takes.js";
import { settings } from "../../games/settings.js";
import { getLevel, LEVELS } from "../../rules/levels.js";
import { passes } from "../../rules/refusal.js";
import { dotted, t } from "../../rules/words.js";
import { levelChoice } from "../../screens/level-picker.js";
import { choice, field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { request } from "../api.js";
import { serverForm } from "../forms.js";
import { withPassphrase } from "../passphrase.js";
import { roomHash, roomPath, spacedCode } from "./codes.js";
import { patience } from "./hosting.js";
import { duration, planOf } from "./words.js";

const MOST_ROUNDS = 20;
const GRADES = [1, 2, 3, 4];
const TIME_LIMITS = [30, 60, 120, 180, 300, 600, 1200];
const DAYS_OPEN = [1, 2, 3, 7, 14, 30];

function joinForm() {
  const input = h("input.room-code", { name: "code", autocomplete: "off", autocapitalize: "characters" });
  input.spellcheck = false;
  return serverForm([field(t("room.room_code"), input)], t("room_setup.find_the_room"), async () => {
    go(roomHash(await request("GET", roomPath(input.value))));
  });
}

function makeForm() {
  let level = passes(() => getLevel(settings.level)) ? getLevel(settings.level) : LEVELS[0];
  const chosen = { grade: "", rounds: "3", pace: "live", seconds: "", days: "7" };
  /** @param {keyof typeof chosen} name @param {string} label @param {[value: string | number, text: string][]} options */
  const option = (name, label, options) =>
    choice(
      label,
      options.map(([value, text]) => [String(value), text]),
      chosen[name],
      (value) => {
        chosen[name] = value;
        draw();
      },
    );
  const play = option("grade", t("room_setup.play"), [
    ["", t("room_setup.games_guess_secret")],
    ...GRADES.map((grade) => pair(grade, t("room_setup.puzzles", { grade }))),
  ]);
  const pace = option("pace", t("room_setup.pace"), [
    ["live", t("room_setup.live_i_start")],
    ["own", t("room_setup.each_at_their")],
  ]);
  const counts = Array.from({ length: MOST_ROUNDS }, (_, at) => pair(at + 1, String(at + 1)));
  const limits = [pair("", t("room_setup.none")), ...TIME_LIMITS.map((seconds) => pair(seconds, duration(seconds)))];
  const days = option(
    "days",
    t("room_setup.open_for"),
    DAYS_OPEN.map((count) => pair(count, t("room.days", { n: count }))),
  );
  function draw() {
    play.hidden = !coachTakes(level);
    days.hidden = chosen.pace !== "own";
  }
  const levels = levelChoice(level, (id) => {
    level = getLevel(id);
    draw();
  });
  draw();

  const numbers = h(
    "div.fields",
    option("rounds", t("room_setup.rounds"), counts),
    option("seconds", t("room_setup.time_a_round"), limits),
    days,
  );
  return serverForm([levels, play, pace, numbers], t("room_setup.make_the_room"), async () => {
    const plan = {
      level: level.id,
      pace: chosen.pace,
      rounds: Number(chosen.rounds),
      seconds: Number(chosen.seconds) || null,
      grade: (!play.hidden && Number(chosen.grade)) || null,
      days: days.hidden ? null : Number(chosen.days),
    };
    const made = await withPassphrase(t("passphrase.for_rooms"), (passphrase) =>
      request("POST", "rooms", { ...plan, passphrase }, patience()),
    );
    if (made) go(roomHash(made));
  });
}

/** @param {string | number} value @param {string} text @returns {[string | number, string]} */
const pair = (value, text) => [value, text];

/** @param {import("./live-room.js").Outline} room */
const roomLink = (room) =>
  h(
    "a.choice",
    { href: roomHash(room) },
    h("b", spacedCode(room)),
    h(
      "span.soft",
      dotted(
        room.host && t("room_setup.you_host"),
        room.state === "closed" ? t("room_setup.closed") : t("room_setup.open"),
      ),
    ),
    h("small", planOf(room)),
  );

export async function entranceScreen() {
  const { rooms } = await request("GET", "rooms");
  return h(
    "div.screen.narrow.stack",
    h("h1", t("room_setup.rooms")),
    h("p.soft", t("room_setup.race_friends_or")),
    h("section.card.stack", h("h2", t("room_setup.join_a_room")), joinForm()),
    h("section.card.stack", h("h2", t("room_setup.make_a_room")), makeForm()),
    rooms.length > 0 && h("section.stack", h("h2", t("room_setup.your_rooms")), rooms.map(roomLink)),
  );
}
