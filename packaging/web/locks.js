// Shows this tab's lock files to the others, so that an editor's unsaved work is not taken for a crashed one's.

export class Locks {
  /** @type {Map<string, () => void>} */
  #releases = new Map();
  /** @type {Set<string | undefined>} */
  #heldAnywhere = new Set();

  /** @param {string} path */
  isHeldElsewhere(path) {
    return this.#heldAnywhere.has(path);
  }

  /**
   * @param {Set<string>} own
   * @returns {Promise<void>}
   */
  async update(own) {
    if (!isSecureContext) return;
    for (const [path, release] of this.#releases) {
      if (own.has(path)) continue;
      release();
      this.#releases.delete(path);
    }
    for (const path of own) {
      if (this.#releases.has(path)) continue;
      /** @type {Promise<void>} */
      const released = new Promise((release) => this.#releases.set(path, release));
      navigator.locks.request(path, () => released).catch(console.info);
    }
    // They are refused wherever storage is, and then no other tab can see this one's files.
    const { held = [] } = await navigator.locks.query().catch(() => ({ held: [] }));
    this.#heldAnywhere = new Set(held.map((lock) => lock.name).filter((name) => !own.has(name ?? "")));
  }
}
