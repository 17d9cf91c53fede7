// Gives the game's long work to web workers, each with its own copy of the program.

export class Workers {
  /** @type {Map<number, {worker: Worker, texts: string[]}>} */
  #running = new Map();
  #lastId = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {number} work
   * @param {string} request
   */
  start(module, work, request) {
    const worker = new Worker("worker.js", { type: "module" });
    /** @type {string[]} */
    const texts = [];
    worker.onmessage = (event) => texts.push(event.data);
    worker.onerror = (event) => {
      texts.push(JSON.stringify({ ending: event.message || "the browser could not start a worker" }));
    };
    worker.postMessage({ module, work, request });
    this.#running.set(++this.#lastId, { worker, texts });
    return this.#lastId;
  }

  /** @param {number} id */
  nextText(id) {
    return this.#running.get(id)?.texts.shift();
  }

  /** @param {number} id */
  stop(id) {
    this.#running.get(id)?.worker.terminate();
    this.#running.delete(id);
  }
}
