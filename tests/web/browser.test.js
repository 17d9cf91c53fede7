import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, Player, refuseThreads, root, serve } from "./player.js";

const shortLevel = await readFile(join(root, "tests/faults/short.json"));
const site = await serve();
let session;
after(() => site.close());
beforeEach(async () => {
  Object.assign(site, { sent: 0, edits: {}, isDown: false });
  session = await launch();
});
afterEach(() => session.close());

const desktop = (...words) =>
  execFileSync(join(root, "build/release/second-story"), words, {
    cwd: session.downloads,
    env: { SECOND_STORY_HOME: join(session.downloads, "home") },
  }).toString();

async function atTheTitle(prepare) {
  const player = await Player.at(session.browser, site.address, prepare);
  await player.until("Main menu");
  return player;
}

async function inTheFirstMission(prepare) {
  const player = await atTheTitle(prepare);
  await player.tap("Enter");
  await player.until("messages");
  await player.tap("Escape");
  await player.until("playing");
  return player;
}

async function reload(player) {
  await player.page.reload();
  await player.until("Main menu");
}

async function downloaded(player, ending) {
  const find = async () => (await readdir(session.downloads)).find((name) => name.endsWith(ending));
  return join(session.downloads, await player.until(find, "a download"));
}

function placeIn(run, id) {
  return run.world.bodies[run.level.things.findIndex((thing) => thing.id === id)].at;
}

async function walkTo(player, x) {
  const way = x - placeIn(await player.run(), "teal")[0];
  await player.hold([way > 0 ? "d" : "a"], Math.round(Math.abs(way) / 0.5));
  await player.wait(8);
}

/** The whole of the first mission fits the window. */
async function pounceAt(player, x, y) {
  await player.page.mouse.move(2 + 15.5 * x, 314 - 15.5 * y);
  await player.page.mouse.down();
  await player.wait(10);
  await player.page.mouse.up();
  await player.wait(15);
}

async function breakIn(player) {
  await player.hold(["d", "w"], 37);
  await walkTo(player, 13.5);
  await pounceAt(player, 21, 9);
  await walkTo(player, 35.8);
}

test("the title takes under 5 MB, all from its own folder, with threads, and is sharp at any size", async () => {
  const requests = [];
  const player = await atTheTitle((page) => page.on("request", (request) => requests.push(request.url())));
  assert.ok(site.sent > 1e6 && site.sent < 5e6, `${site.sent} bytes`);
  assert.deepEqual(
    requests.filter((address) => !address.startsWith(site.address)),
    [],
  );
  assert.ok(await player.page.evaluate(() => crossOriginIsolated));
  await player.page.setViewport({ width: 500, height: 300, deviceScaleFactor: 2 });
  const size = () => player.page.$eval("canvas", (canvas) => `${canvas.width}x${canvas.height}`);
  await player.until(async () => (await size()) === "1000x600", "a sharp canvas");
  assert.deepEqual(player.messages, []);
});

test("the first mission is won by keys and mouse, and its replay plays on the desktop", async () => {
  const player = await inTheFirstMission();
  await breakIn(player);
  await player.wait(40);
  await walkTo(player, 31);
  await pounceAt(player, placeIn(await player.run(), "watchman")[0], 5);
  await player.hold(["f"], 1);
  await player.wait(10);
  await walkTo(player, 21.4);
  await player.hold(["e"], 25);
  await walkTo(player, 19.2);
  await player.hold(["d"], 60);
  await player.until("won");
  await player.tap("ArrowUp", "ArrowUp", "Enter");

  await reload(player);
  const [progress] = await player.stored(/^progress.json/);
  assert.ok(JSON.parse(progress).wins["bad-debts"]);
  await player.tap("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await player.until("Replays");
  await player.tap("f");
  const replay = await downloaded(player, ".replay");
  const report = desktop("run", join(root, "levels/missions/01-bad-debts.json"), "--replay", replay, "--json");
  assert.equal(JSON.parse(report).outcome, "won");
  assert.deepEqual(player.messages, []);
});

test("a replay from the desktop plays by the same rules", async () => {
  const mission = join(root, "levels/missions/02-late-edition");
  desktop("run", `${mission}.json`, "--plan", `${mission}.plan`, "--record", "win.replay");
  const player = await atTheTitle();
  await player.drop("win.replay", await readFile(join(session.downloads, "win.replay")));
  await player.until("Late Edition: replay");
  await player.tap("w", "w", "w");
  await player.until("replay, paused");
  assert.deepEqual(player.messages, []);
});

test("a death offers cards, and one of them loads", async () => {
  const player = await inTheFirstMission();
  await breakIn(player);
  await player.page.keyboard.down("a");
  await player.until("dead");
  await player.page.keyboard.up("a");
  await player.wait(15);
  await player.tap("Enter");
  await player.until("waiting");
  assert.ok((await player.run()).world.tick >= 600);
});

test("Continue is at the very tick of a reload, of a closed tab, and of a visit with no network", async () => {
  let player = await inTheFirstMission();
  const leavings = [
    () => player.page.reload(),
    async () => {
      await player.page.close({ runBeforeUnload: true });
      site.isDown = true;
      player = await Player.at(session.browser, site.address);
    },
  ];
  for (const leave of leavings) {
    await player.hold(["d"], 3);
    const { tick } = (await player.run()).world;
    await player.wait(5);
    await leave();
    await player.until("Main menu");
    await player.tap("Enter");
    await player.until("waiting");
    assert.equal((await player.run()).world.tick, tick + 30);
  }
});

test("a link from the editor plays in another browser, which can keep it", async () => {
  const maker = await atTheTitle();
  const origin = new URL(site.address).origin;
  await session.browser
    .defaultBrowserContext()
    .overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
  await maker.drop("short.json", Buffer.from(shortLevel.toString().replace("Case", "<b>Case")));
  await maker.until("playing");
  await maker.tap("F1");
  await maker.until("editing");
  await maker.command("Copy as a link");
  const link = await maker.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#level=`), link);

  await maker.command("Back to the title");
  await maker.until("Main menu");
  await maker.page.keyboard.down("Control");
  await maker.page.keyboard.press("v", { commands: ["Paste"] });
  await maker.page.keyboard.up("Control");
  await maker.until("Case: playing");

  const friend = await Player.at(await session.browser.createBrowserContext(), link);
  await friend.until("<b>Case: playing");
  await friend.tap("Escape", "ArrowUp", "ArrowUp", "Enter");
  await friend.until(async () => (await friend.stored(/^Levels/)).length === 1, "the level to be kept");
  await friend.page.goto(link.slice(0, -20));
  await friend.hears("cut short");
});

test("a key starts the sound, a gamepad plays, F11 fills the screen, and a hidden tab pauses", async () => {
  const player = await inTheFirstMission((page) =>
    page.evaluateOnNewDocument(() => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (next) {
        connect.call(this, (window.listener = this.context.createAnalyser()));
        return connect.call(this, next);
      };
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    }),
  );
  const { page } = player;
  const isSounding = () => {
    const samples = new Float32Array(1024);
    window.listener.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.005);
  };
  await player.until(() => page.evaluate(isSounding), "sound");

  const before = placeIn(await player.run(), "teal")[0];
  await page.evaluate(() => {
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
  // SDL takes a stick's first reading for its rest.
  for (const tilt of [0, 0.05, 1, 0]) {
    await page.evaluate((tilt) => (window.pad.axes[0] = tilt), tilt);
    await player.wait(4);
  }
  assert.ok(placeIn(await player.run(), "teal")[0] > before + 1);

  for (const wanted of [true, false]) {
    await player.tap("F11");
    await player.until(() => page.evaluate((wanted) => !!document.fullscreenElement === wanted, wanted), "F11");
  }

  await session.browser.newPage();
  await page.waitForFunction(() => document.hidden, { polling: 50 });
  await page.bringToFront();
  await player.until("paused");
  assert.deepEqual(player.messages, []);
});

test("even with no threads, a day's job is generated while frames go on, and is the desktop's", async () => {
  const player = await Player.at(session.browser, `${site.address}#job=2026-01-01`, refuseThreads);
  await player.until("Casing the joint");
  assert.ok(!(await player.page.evaluate(() => crossOriginIsolated)));
  await player.wait(5);
  assert.ok(await player.isIn("Casing the joint"));
  await player.until(async () => !(await player.isIn("Casing the joint")), "the job");
  const [job] = await player.stored(/^Jobs/);
  assert.deepEqual(JSON.parse(job), JSON.parse(desktop("generate", "--date", "2026-01-01")));
});

test("the editor's solver works in a worker that ends with it, and its win is kept as the proof", async () => {
  const player = await atTheTitle();
  const isSolver = (worker) => worker.url().endsWith("/worker.js");
  await player.drop("a.json", shortLevel);
  await player.until("playing");
  await player.tap("F1");
  await player.until("editing");
  const started = [];
  player.page.on("workercreated", (worker) => started.push(worker));
  await player.command("Solve");
  await player.until(async () => {
    await player.command("Keep as the proof");
    await player.tap("Escape", "Control+s");
    return (await player.stored(/^Levels.*json$/)).some((level) => JSON.parse(level).proof);
  }, "a proof");
  assert.equal(started.filter(isSolver).length, 1);
  await player.until(() => !player.page.workers().some(isSolver), "the worker to end");
});

test("two tabs keep each other's work, even on one file at one moment", async () => {
  const first = await atTheTitle((page) =>
    // As a frozen tab would, it hears nothing of the other.
    page.evaluateOnNewDocument(() => {
      window.BroadcastChannel = class {
        postMessage() {}
      };
      Object.defineProperty(document, "hidden", { value: true });
    }),
  );
  const second = await atTheTitle();
  for (const [player, x] of [
    [second, 8],
    [first, 20],
  ]) {
    await player.page.bringToFront();
    await player.drop("a.json", Buffer.from(shortLevel.toString().replace("[7, 0]", `[${x}, 0]`)));
    await player.until("Case");
  }
  const exits = async () => (await first.stored(/^Levels/)).map((level) => JSON.parse(level).things[1].at[0]);
  await first.until(async () => (await exits()).length === 2, "both levels");
  assert.deepEqual(new Set(await exits()), new Set([8, 20]));
});

test("a new version takes over, and the saves stay", async () => {
  const player = await inTheFirstMission();
  await player.wait(5);
  // The first look for one must be over, or the new worker would start while the page reloads.
  await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  site.edits["service-worker.js"] = (text) => text.replace('version = "', 'version = "next-');
  site.edits["index.html"] = (text) => text.replace("<body>", '<body id="next">');
  await reload(player);
  const isFetched = () => player.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await player.until(isFetched, "the new version");
  site.isDown = true;
  await player.page.close();
  await sleep(3000); // No page is left to ask whether it has taken over.
  const next = await atTheTitle();
  assert.ok(await next.page.$("#next"));
  await next.tap("Enter");
  await next.until("Bad Debts: waiting");
});

test("where storage and workers are refused it says so, plays, and exports what another browser imports", async () => {
  const player = await inTheFirstMission((page) =>
    page.evaluateOnNewDocument(() => {
      delete Navigator.prototype.serviceWorker;
      IDBFactory.prototype.open = () => {
        throw new DOMException("", "SecurityError");
      };
    }),
  );
  await player.hears("will not keep your files");
  await player.tap("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await player.until("Settings");
  await player.tap("Enter", "ArrowUp", "ArrowUp", "Enter");
  const backup = await readFile(await downloaded(player, ".backup"));

  const other = await Player.at(await session.browser.createBrowserContext(), site.address);
  await other.until("Main menu");
  await other.drop("second-story.backup", backup);
  await other.until(async () => (await other.stored(/^Saves/)).length > 0, "the saves");
  await other.tap("Enter");
  await other.until("Bad Debts: waiting");
});

test("full storage is told, and nothing is lost once there is room", async () => {
  const player = await atTheTitle();
  const tools = await player.page.createCDPSession();
  const origin = new URL(site.address).origin;
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.drop("a.json", shortLevel);
  await player.hears("has no room");
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.hears("keeping your files again");
  assert.equal((await player.stored(/^Levels/)).length, 1);
});

test("a phone, a browser without WebGL and a failed download are each told why", async () => {
  const cases = [
    ["keyboard or a gamepad", (page) => page.setViewport({ width: 360, height: 640, isMobile: true, hasTouch: true })],
    ["WebGL", (page) => page.evaluateOnNewDocument(() => (HTMLCanvasElement.prototype.getContext = () => null))],
    ["could not be downloaded", () => (site.edits["build.js"] = (text) => text.replace("game-", "gone-"))],
  ];
  for (const [words, prepare] of cases) {
    const player = await Player.at(await session.browser.createBrowserContext(), site.address, prepare);
    await player.until(() => player.page.$eval("p", (p, words) => p.textContent.includes(words), words), words);
  }
});
