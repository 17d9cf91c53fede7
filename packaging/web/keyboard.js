// Shares the keyboard and the clipboard between the browser and SDL, which would otherwise take every key with Ctrl.

/** With Ctrl or Cmd. The rest, such as reloading and changing tabs, stay the browser's. */
const gameShortcuts = /^([acdfkopsxyz=0-]|Arrow.*|Backspace|Delete|Home|End|Control|Meta|Shift)$/i;

/**
 * Call before SDL starts.
 * @param {(text: string) => void} onPaste
 */
export function shareKeyboard(onPaste) {
  addEventListener(
    "keydown",
    (event) => {
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      // On a keyboard that is not Latin, a letter goes by its place.
      const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
      if (isCommand ? !gameShortcuts.test(key) : key === "F12") event.stopImmediatePropagation();
      // Alt with an arrow would leave the page, and Alt alone open the browser's menu.
      else if (isCommand || key === "Alt" || key.startsWith("Arrow")) event.preventDefault();
    },
    true,
  );

  // A page may read the clipboard only in this event, so Ctrl+V is left to the browser, which raises it.
  addEventListener("paste", (event) => onPaste(event.clipboardData?.getData("text/plain") ?? ""));
}

/**
 * The older way, which is all that a page on plain http has.
 * @param {string} text
 */
async function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", supply);
  if (!isCopied) throw new Error("refused");
}

/** @param {string} text */
export function copyText(text) {
  (isSecureContext ? navigator.clipboard.writeText(text) : copyByCommand(text)).catch(() =>
    prompt("The browser will not let the game copy this. Press Ctrl+C.", text),
  );
}
