// What is shown in place of the game: its progress, a question, or why it cannot run.

const cover = /** @type {HTMLElement} */ (document.querySelector("main"));
const words = /** @type {HTMLElement} */ (cover.querySelector("p"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  words.textContent = "Loading";
  bar.hidden = false;
  bar.value = share;
}

/**
 * @param {string} text
 * @param {string} answer
 * @returns {Promise<void>} Once the button has been pressed.
 */
export function ask(text, answer) {
  words.textContent = text;
  button.textContent = answer;
  cover.hidden = button.hidden = false;
  bar.hidden = true;
  return new Promise((resolve) => {
    button.onclick = () => {
      button.hidden = true;
      resolve();
    };
  });
}

export function uncover() {
  cover.hidden = true;
}
