// Starts the game, and passes the page's events to it.

/** @import { Game, Page, Program } from "./game.js" */
import { ask, showProgress, uncover } from "./cover.js";
import { acceptDrops, chooseFile, download, openFile } from "./files.js";
import { copyText, shareKeyboard } from "./keyboard.js";
import { compileProgram, enableThreads, fetchAnyUpdate, requireFeatures } from "./loading.js";
import { Locks } from "./locks.js";
import { instantiate } from "./program.js";
import { Storage } from "./storage.js";
import { Workers } from "./workers.js";

/** More than the game ever has under way. A task that finds none free runs on the page's own. */
const threadCount = 10;
const secondsBetweenChecks = 1;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const locks = new Locks();
const workers = new Workers();
/** @type {WebAssembly.Module} */
let module;
/** @type {Program} */
let program;
/** @type {Game | undefined} */
let game;
/** @type {string[]} */
const earlyNotices = [];
/** Until the browser has answered, which takes several frames. @type {boolean | undefined} */
let askedFullscreen;

/** @param {string} text */
function warn(text) {
  if (game) game.warn(text);
  else earlyNotices.push(text);
}

/** @param {unknown} cause */
function fail(cause) {
  const preface = game ? "The game has stopped, and your last save is kept. " : "";
  game = undefined;
  void ask(preface + (cause instanceof Error ? cause.message : String(cause)), "Try again").then(() =>
    location.reload(),
  );
}

/** @param {File} file */
function takeFile(file) {
  if (game) void openFile(program.FS, game, file);
}

/** @type {Page} */
const page = {
  copy: copyText,
  download(path) {
    download(program.FS, path);
    // After the game's own notice of it.
    if (!isSecureContext)
      setTimeout(warn, 0, "This page is not on https, so the browser may hold the file until you press Keep.");
  },
  chooseFile: () => chooseFile(takeFile),
  address: () => location.origin + location.pathname,
  setFullscreen(wanted) {
    if (wanted === page.isFullscreen()) return;
    askedFullscreen = wanted;
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen())
      .catch(() => warn("The browser refused. It fills the screen only on a key or a click."))
      .finally(() => (askedFullscreen = undefined));
  },
  isFullscreen: () => askedFullscreen ?? document.fullscreenElement !== null,
  isLockedElsewhere: (path) => locks.isHeldElsewhere(path),
  startWorker: (work, request) => workers.start(module, work, request),
  nextTextFrom: (id) => workers.nextText(id),
  stopWorker: (id) => workers.stop(id),
  fail,
};

/** The fragment is then dropped, so that a reload offers to continue and does not start again. */
function openLink() {
  if (!game || location.hash.length < 2) return;
  game.openLink(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Storage} storage */
function run(storage) {
  /** @type {number | undefined} */
  let last;
  const suspend = () => {
    game?.suspend(secondsBetweenChecks);
    storage.flush();
  };
  /** @param {number} now */
  const frame = (now) => {
    if (!game) return;
    try {
      game.frame((now - (last ?? now)) / 1000);
      last = now;
      requestAnimationFrame(frame);
    } catch (cause) {
      fail(cause);
    }
  };
  // A hidden tab gets no frames.
  setInterval(() => {
    if (document.hidden) suspend();
    void locks.update(storage.lockFiles);
  }, secondsBetweenChecks * 1000);
  document.addEventListener("visibilitychange", () => (document.hidden ? suspend() : void storage.sync()));
  addEventListener("pagehide", suspend);
  addEventListener("beforeunload", (event) => {
    suspend();
    if (game?.hasUnsavedWork() || storage.isBehind) event.preventDefault();
  });
  canvas.addEventListener("webglcontextlost", () => {
    suspend();
    fail("The browser took its graphics away.");
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("hashchange", openLink);
  acceptDrops(takeFile);
  openLink();
  requestAnimationFrame(frame);
}

async function start() {
  showProgress(0);
  requireFeatures();
  const hasThreads = await enableThreads();
  if (!matchMedia("(any-pointer: fine)").matches && navigator.maxTouchPoints > 0)
    await ask("Second Story needs a keyboard or a gamepad. It cannot be played by touch.", "I have one");
  module = await compileProgram(showProgress);
  shareKeyboard((text) => game?.paste(text));
  program = await instantiate(module, { canvas, page, threadCount: hasThreads ? threadCount : 0, onAbort: fail });
  const storage = new Storage(program.FS, program.playerFolder(), {
    onChange: () => game?.syncFiles(),
    onConflict: (name, theirs) => game?.mergeFile(name, theirs),
    onNotice: warn,
  });
  await storage.sync();
  await locks.update(storage.lockFiles);

  uncover();
  game = new program.Game();
  earlyNotices.forEach(warn);
  canvas.focus();
  run(storage);
  fetchAnyUpdate();
}

start().catch(fail);
