// Buttons and forms that ask the server.

import { isRefusal, sentenceOf } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { button, problemLine } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";

/** @typedef {import("../ui/dom.js").Child} Child */

/**
 * Wraps something that asks the server: it runs once at a time, and its control looks inactive meanwhile.
 * @param {() => HTMLElement} control @param {() => unknown} action @param {(sentence: string, unanswered: boolean) => unknown} refused
 */
function oneAtATime(control, action, refused) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (control().hasAttribute("aria-disabled")) return;
    set(control(), { "aria-disabled": true });
    try {
      await action();
    } catch (error) {
      refused(sentenceOf(error), isRefusal(error, "unreachable"));
    } finally {
      set(control(), { "aria-disabled": null });
    }
  };
}

/** @param {string} sentence @param {boolean} unanswered */
function showRefusal(sentence, unanswered) {
  if (unanswered) openDialog(t("online.no_answer"), h("p", sentence), h("p", t("online.may_been_done")));
  else openDialog(t("online.that_didnt_work"), h("p", sentence));
}

/** A button that asks the server. @param {string} label @param {() => unknown} action @param {"" | "primary"} [look] */
export function serverButton(label, action, look) {
  /** @type {HTMLElement} */
  const element = button(
    label,
    oneAtATime(() => element, action, showRefusal),
    look,
  );
  return element;
}

/** @param {HTMLElement} submit @param {() => unknown} action @param {(problem: HTMLElement) => (Child | Child[])[]} arrange */
function form(submit, action, arrange) {
  const problem = problemLine();
  const attempt = () => {
    problem.say("");
    return action();
  };
  return h("form.stack", { onsubmit: oneAtATime(() => submit, attempt, problem.say) }, ...arrange(problem.element));
}

/** A form that shows any refusal above its button. @param {Child[]} fields @param {string} label @param {() => unknown} action */
export function serverForm(fields, label, action) {
  const submit = h("button.button.primary", label);
  return form(submit, action, (problem) => [fields, problem, submit]);
}

/** One field with its button beside it. @param {Child} field @param {string} label @param {() => unknown} action */
export function lineForm(field, label, action, look = "") {
  const submit = h(`button.button.${look}`, label);
  return form(submit, action, (problem) => [h("div.pair", field, submit), problem]);
}

export const nameInput = (value = "") => h("input", { name: "name", value, autocomplete: "nickname", dir: "auto" });
