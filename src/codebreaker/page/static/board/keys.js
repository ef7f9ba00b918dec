// The keyboard. It leaves alone the browser's shortcuts, text fields, and whatever is behind a dialog.

/** @typedef {import("../rules/levels.js").Level} Level */
/**
 * @typedef {object} KeyActions
 * @property {(colour: number) => void} colour
 * @property {(step: number) => void} move
 * @property {() => void} remove
 * @property {() => void} check
 */

// Whether the player went to the focused control on purpose. One that was merely clicked last must not take Enter.
let aimed = false;
addEventListener("focusin", () => {
  aimed = true;
});
addEventListener("click", (event) => {
  aimed &&= event.detail === 0;
});

/** A letter for each colour: its first, or its last where that is taken, as K is for black. @param {Level} level */
export function letterKeys(level) {
  /** @type {string[]} */
  const letters = [];
  for (const { name } of level.palette) letters.push(letters.includes(name[0]) ? name.slice(-1) : name[0]);
  return letters;
}

/** Returns a listener for "keydown". @param {Level} level @param {KeyActions} actions */
export function keyListener(level, actions) {
  const letters = letterKeys(level);
  return (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    if (target.closest("input:not([type=checkbox]), textarea, select") || document.querySelector("dialog[open]"))
      return;
    const key = event.key.toLowerCase();
    const colour = /^\d$/.test(key) ? Number(key) || 10 : letters.indexOf(key) + 1;
    if (key === "enter") {
      if (aimed && target.closest("a, button:not(.slot), summary")) return;
      if (!event.repeat) actions.check();
    } else if (colour >= 1 && colour <= level.colours) actions.colour(colour);
    else if (key === "backspace" || key === "delete") actions.remove();
    else if (key === "arrowleft" || key === "arrowright") actions.move(key === "arrowleft" ? -1 : 1);
    else return;
    aimed = false;
    event.preventDefault();
  };
}
