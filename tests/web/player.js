// The built site on a plain server, in a subfolder, and a player at a real browser's keys and mouse.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { zstdDecompressSync } from "node:zlib";

import puppeteer from "puppeteer-core";

export const root = join(import.meta.dirname, "../..");
const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const patience = 1000 * Number(process.env.PATIENCE_SECONDS ?? 90);

/** It sends no header but the type. `edits` changes the text of files, by name. */
export async function serve() {
  const site = { sent: 0, edits: {}, isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const name = /^\/some\/folder\/([\w.-]*)$/.exec(request.url)?.[1];
    const file = name === "" ? "index.html" : name;
    let bytes = file && (await readFile(join(root, "build/web/site", file)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    if (site.edits[file]) bytes = site.edits[file](bytes.toString());
    site.sent += bytes.length;
    response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://localhost:${server.address().port}/some/folder/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export async function launch() {
  const downloads = await mkdtemp(join(tmpdir(), "second-story-"));
  const browser = await puppeteer.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--no-sandbox", "--enable-unsafe-swiftshader"],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  });
  return { browser, downloads, close: () => browser.close().finally(() => rm(downloads, { recursive: true })) };
}

/** As on plain http. */
export const refuseThreads = (page) => page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);

/** Frames come only when the test asks, so the game does the same on a slow machine as on a fast one. */
function takeTheClock() {
  const nextFrame = requestAnimationFrame;
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (call) => waiting.push(call);
  window.playFrames = async (count) => {
    for (let frame = 0; frame < count; ++frame) {
      await new Promise((resolve) => nextFrame(resolve));
      now += 100;
      const calls = waiting;
      waiting = [];
      for (const call of calls) call(now);
    }
  };
}

export class Player {
  /** All that the game has warned of, and every error that the page has thrown. */
  messages = [];

  static async at(browser, address, prepare = () => {}) {
    const player = new Player();
    const page = (player.page = await browser.newPage());
    page.on("console", (message) => message.type() === "error" && player.messages.push(message.text()));
    page.on("pageerror", (error) => player.messages.push(error.message));
    await page.setViewport({ width: 640, height: 360 });
    await page.evaluateOnNewDocument(takeTheClock);
    await prepare(page);
    await page.goto(address).catch(() => {}); // A first visit reloads itself.
    return player;
  }

  /** In tenths of a second. */
  wait(frames) {
    return this.page.evaluate((count) => window.playFrames(count), frames);
  }

  async until(happened, what = happened) {
    const test = typeof happened === "string" ? () => this.isIn(happened) : happened;
    for (const deadline = Date.now() + patience; Date.now() < deadline; ) {
      try {
        await this.wait(1);
        const result = await test();
        if (result) return result;
      } catch {
        await sleep(50); // The page is loading.
      }
    }
    throw new Error(`waited in vain for ${what}, at "${await this.page.title()}": ${this.messages.join("; ")}`);
  }

  async isIn(state) {
    return (await this.page.title()).includes(state);
  }

  hears(words) {
    return this.until(() => this.messages.some((message) => message.includes(words)), words);
  }

  async hold(keys, frames) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.wait(frames);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.hold(key.split("+"), 2);
      await this.wait(2);
    }
  }

  /** Of the editor. */
  async command(name) {
    await this.tap("Control+k");
    await this.page.keyboard.type(name);
    await this.wait(3);
    await this.tap("Enter");
  }

  drop(name, bytes) {
    return this.page.evaluate(
      (name, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      name,
      [...bytes],
    );
  }

  /** What the browser has stored under names that match, in their order. */
  async stored(pattern) {
    const files = await this.page.evaluate(async (source) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("second-story"));
      const store = database.transaction("files").objectStore("files");
      const [names, all] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      database.close();
      return all.filter((file, index) => file.bytes && RegExp(source).test(names[index])).map((file) => [...file.bytes]);
    }, pattern.source);
    return files.map((bytes) => Buffer.from(bytes));
  }

  /** The run as it stands, by way of a quicksave. */
  async run() {
    const newest = async () => (await this.stored(/quicksave/)).map(unpack).sort((a, b) => a.number - b.number).at(-1);
    const before = (await newest())?.number;
    await this.hold(["F5"], 1);
    for (let tries = 0; tries < 200 && (await newest())?.number === before; ++tries) await sleep(50);
    return (await newest()).run;
  }
}

export function unpack(archive) {
  return JSON.parse(zstdDecompressSync(archive));
}
