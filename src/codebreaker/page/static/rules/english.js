/** `1,296`. @param {number} number */
export const figure = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** `1 peg`, `1,296 codes`. @param {number} count @param {string} singular */
export const counted = (count, singular, plural = `${singular}s`) =>
  `${figure(count)} ${count === 1 ? singular : plural}`;

/** @param {number} count */
export const guesses = (count) => counted(count, "guess", "guesses");

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
