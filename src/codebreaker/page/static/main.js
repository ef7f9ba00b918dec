import { followLanguage, worded } from "./language.js";
import { fetchScreens, hasRoute, screenAt } from "./routes.js";
import { isRefusal, sentenceOf } from "./rules/refusal.js";
import { t } from "./rules/words.js";
import { followAppearance } from "./screens/appearance.js";
import { barView } from "./screens/bar.js";
import { noteSetbacks, setbacks, site } from "./site.js";
import { button, linkButton } from "./ui/controls.js";
import { closeDialogs } from "./ui/dialog.js";
import { fill, h, voice } from "./ui/dom.js";
import { focusStart } from "./ui/focus.js";
import { currentParts, currentRoom, hashOf } from "./ui/navigation.js";
import { withModuleLater } from "./ui/on-demand.js";

/** @type {ReturnType<typeof barView>} */
let bar;
const main = h("main", { tabindex: -1 });
let leaving = new AbortController();
/** A newer release has been cached, and takes over at the next change of screen. */
let outdated = false;

const RETRY_MS = 3000;
const LONGEST_PAUSE_MS = 300_000;

/** Whether the same screen may open in a moment. @param {unknown} error */
const mayPass = (error) => isRefusal(error, "unreachable", "not_loaded");

const outlook = () => (setbacks() < 2 ? t("page.will_open_by") : t("page.part_game_keeps"));

/** @param {unknown} error */
function problemScreen(error) {
  const room = currentRoom();
  const [way, to] = !room
    ? [t("page.back_game"), hashOf("play")]
    : room === location.hash
      ? [t("menu.rooms"), hashOf("rooms")]
      : [t("page.back_room"), room];
  return h(
    "div.screen.narrow.stack",
    h("h1", t("page.that_didnt_open")),
    h("p", { role: "alert" }, sentenceOf(error)),
    mayPass(error) && h("p.soft", outlook()),
    h(
      "div.actions",
      linkButton(way, to, room && mayPass(error) ? "" : "primary"),
      button(t("page.reload"), () => location.reload()),
    ),
  );
}

/** Settles after a while, or as soon as the network is back. */
function pause() {
  const wait = Math.min(RETRY_MS * 2 ** setbacks(), LONGEST_PAUSE_MS);
  return new Promise((resolve) => {
    setTimeout(resolve, wait);
    addEventListener("online", resolve, { signal: AbortSignal.timeout(wait) });
  });
}

/** Shows the screen in place of its problem once it opens. @param {AbortSignal} signal */
async function keepTrying(signal) {
  await pause();
  if (signal.aborted) return;
  const [screen, error] = await attempt(signal);
  if (signal.aborted) return;
  if (mayPass(error)) keepTrying(signal);
  // Drawing the same problem again would take the focus from its buttons.
  if (screen.textContent === main.textContent) return;
  show(screen);
  focusStart(screen);
}

/** One that fails stops whatever it had begun. @param {AbortSignal} signal @returns {Promise<[HTMLElement, unknown?]>} */
async function attempt(signal) {
  const life = new AbortController();
  signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
  try {
    const screen = await screenAt(currentParts(), life.signal);
    noteSetbacks(0);
    return [screen];
  } catch (error) {
    life.abort();
    return signal.aborted ? [h("div")] : [problemScreen(error), error];
  }
}

/** @param {HTMLElement} screen */
function show(screen) {
  fill(main, screen);
  main.ariaBusy = null;
  const onBoard = screen.querySelector(".play") !== null;
  document.body.classList.toggle("on-board", onBoard);
  bar.draw(onBoard);
  const heading = screen.querySelector("h1 .eyebrow + span") ?? screen.querySelector("h1");
  document.title = heading ? `${heading.textContent} – Code Breaker` : "Code Breaker";
}

/** @param {Event} [change] */
async function navigate(change) {
  if (outdated) return location.reload();
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  main.ariaBusy = "true";
  // Arrow keys in a list of levels change the address, and must be able to go on.
  const inLevelList = document.activeElement?.matches("[name=level]");
  if (change) {
    closeDialogs();
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  const slow = setTimeout(() => signal.aborted || show(h("p.screen.soft", t("page.loading"))), 200);
  const [screen, error] = await attempt(signal);
  clearTimeout(slow);
  if (signal.aborted) return;
  show(screen);
  if (inLevelList) screen.querySelector("select")?.focus();
  else if (change) focusStart(screen);
  if (mayPass(error)) keepTrying(signal);
  if (site.server) withModuleLater("online/settling.js", ({ settleGames }) => settleGames());
}

function drawPage() {
  // One that is open would keep the old language, and act on a screen that has gone.
  closeDialogs();
  bar?.element.remove();
  bar = barView(hasRoute);
  document.body.prepend(bar.element);
  return navigate();
}

followAppearance();
document.body.append(main, voice);
worded.then(async () => {
  addEventListener("hashchange", navigate);
  addEventListener("spoken", drawPage);
  followLanguage();
  await drawPage();
  withModuleLater("screens/offline.js", ({ keepForOffline }) =>
    keepForOffline(() => (outdated = true)).catch(fetchScreens),
  );
});
