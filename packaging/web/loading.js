// Getting the program onto this page, with threads if the browser allows.

import { program, programSize } from "./build.js";

/** Throws an Error that tells the player what this browser lacks. */
export function requireFeatures() {
  if (typeof WebAssembly === "undefined" || !("Exception" in WebAssembly) || !("DecompressionStream" in window))
    throw new Error("This browser is too old, or has WebAssembly turned off. A recent Firefox or Chrome will do.");
  if (!document.createElement("canvas").getContext("webgl"))
    throw new Error("This browser has WebGL turned off, or has none.");
}

/**
 * Threads need two headers that a plain server does not send. The service worker adds them, which takes one
 * reload on a first visit. Where it is refused, the game does without.
 * @returns {Promise<boolean>} Whether there can be threads.
 */
export async function enableThreads() {
  const mark = "second-story-reloaded";
  try {
    const registered = navigator.serviceWorker.register("service-worker.js");
    const hasReloaded = sessionStorage.getItem(mark) !== null;
    sessionStorage.removeItem(mark);
    if (crossOriginIsolated || hasReloaded) {
      registered.catch(console.info);
    } else {
      await activationOf(await registered);
      sessionStorage.setItem(mark, "");
      // Chrome keeps this waiting page, and brings it back on the player's own first reload.
      addEventListener("pageshow", (event) => event.persisted && location.reload());
      location.reload();
      await new Promise(() => {});
    }
  } catch (cause) {
    console.info("There is no service worker:", cause);
  }
  return crossOriginIsolated;
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<unknown>}
 */
function activationOf({ installing }) {
  return new Promise((resolve, reject) => {
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject(new Error("it could not be installed"));
    });
    navigator.serviceWorker.ready.then(resolve, reject);
  });
}

/** For the next visit. */
export function fetchAnyUpdate() {
  if (!crossOriginIsolated) return;
  navigator.serviceWorker.ready.then((registration) => registration.update()).catch(console.info);
}

/**
 * It is unzipped here, since a plain server compresses nothing.
 * @param {(share: number) => void} report
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileProgram(report) {
  const response = await fetch(program).catch(() => null);
  if (!response?.ok || !response.body) throw new Error("The game could not be downloaded.");
  let received = 0;
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, stream) {
      report((received += chunk.length) / programSize);
      stream.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}
