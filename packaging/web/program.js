// Makes a running copy of the compiled program, for the page or for a worker.

/** @import { Options, Program } from "./game.js" */
import startProgram from "./game.js";

/**
 * @param {WebAssembly.Module} module
 * @param {Options} options
 * @returns {Promise<Program>}
 */
export function instantiate(module, options) {
  // Where there can be no threads the name is hidden, though the memory that Emscripten checks with it is not.
  const memory = new WebAssembly.Memory({ initial: 0, maximum: 0, shared: true });
  Object.assign(globalThis, { SharedArrayBuffer: memory.buffer.constructor });
  return new Promise((resolve, reject) => {
    startProgram({
      ...options,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
