// Prints the browser's figures: a tick against the desktop's, and the frames of the largest mission's win.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, refuseThreads, root, serve } from "./player.js";

const run = (...words) => execFileSync(words[0], words.slice(1), { cwd: root }).toString();
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

function compareTicks() {
  const [native, web] = [[], []];
  for (let round = 0; round < 5; ++round) {
    native.push(Number(run("build/release/story_ticks", "levels/missions")));
    web.push(Number(run(process.execPath, "build/web/story_ticks.js", "levels/missions")));
  }
  const ratios = web.map((time, round) => time / native[round]);
  const [least, median, most] = [0, 0.5, 1].map((share) => percentile(ratios, share).toFixed(2));
  console.log(`A tick: ${percentile(web, 0.5).toFixed(2)} µs against ${percentile(native, 0.5).toFixed(2)} µs.`);
  console.log(`That is ${median} times, from ${least} to ${most}.`);
}

function timeFrames() {
  const nextFrame = requestAnimationFrame;
  window.timings = [];
  window.requestAnimationFrame = (call) =>
    nextFrame((now) => {
      const start = performance.now();
      call(now);
      window.timings.push({ now, work: performance.now() - start });
    });
}

async function measureFrames(name, prepare = () => {}) {
  const [site, session] = await Promise.all([serve(), launch()]);
  const mission = "levels/missions/24-second-story";
  const replay = join(session.downloads, "win.replay");
  run("build/release/second-story", "run", `${mission}.json`, "--plan", `${mission}.plan`, "--record", replay);
  const page = await session.browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.evaluateOnNewDocument(timeFrames);
  await prepare(page);
  await page.goto(`${site.address}#replay=${(await readFile(replay)).toString("base64url")}`).catch(() => {});
  while (!(await page.title().catch(() => "")).includes("replay")) await sleep(200);
  await sleep(3000);
  const opening = await page.evaluate(() => window.timings.splice(0).map(({ work }) => work));
  const longest = opening.toSorted((a, b) => b - a).slice(0, 3);
  console.log(`${name}, the longest frames of the opening take ${longest.map(Math.round).join(", ")} ms.`);
  await sleep(20_000);
  const timings = await page.evaluate(() => window.timings);
  const gaps = timings.slice(1).map(({ now }, index) => now - timings[index].now);
  for (const [what, times] of Object.entries({ "The game's work": timings.map(({ work }) => work), "A frame": gaps })) {
    const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
    console.log(`${what}: median ${median} ms, 99th ${high} ms, worst ${worst} ms.`);
  }
  site.close();
  await session.close();
}

compareTicks();
await measureFrames("With threads");
await measureFrames("With none", refuseThreads);
