// Files that pass between the game and the player's computer.

/** @import { FileSystem, Game } from "./game.js" */

/** The largest that the game takes: a backup. */
const largestMegabytes = 256;

/**
 * @param {FileSystem} fs
 * @param {string} path
 */
export function download(fs, path) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([fs.readFile(path)], { type: "application/octet-stream" }));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {FileSystem} fs
 * @param {Game} game
 * @param {File} file
 * @returns {Promise<void>}
 */
export async function openFile(fs, game, file) {
  if (file.size > largestMegabytes * 2 ** 20)
    return game.warn(`${file.name}: is larger than the limit of ${largestMegabytes} MB`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return game.warn(`${file.name}: cannot be read. A folder must be zipped first.`);
  const path = `/tmp/${file.name.replaceAll("/", "-")}`;
  fs.writeFile(path, new Uint8Array(bytes));
  game.openFile(path);
}

/** @param {(file: File) => void} take */
export function chooseFile(take) {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => Array.from(input.files ?? [], take);
  input.click();
}

/** @param {(file: File) => void} take */
export function acceptDrops(take) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    Array.from(event.dataTransfer?.files ?? [], take);
  });
}
