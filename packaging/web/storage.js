// Keeps the player's folder, which the game has in memory, in step with IndexedDB and so with other tabs.
// Each stored file has a random revision. A file that differs from what was last synced has changed on that
// side, and one that has changed on both is given to the game to merge.

/** @import { FileSystem } from "./game.js" */
/** @typedef {{ bytes: Uint8Array | null, modified: number }} StoredFile A folder has no bytes. */
/** @typedef {{ revision: string, stamp: string }} Synced */
/** @typedef {Map<string, Synced | undefined>} Changes */
/**
 * @typedef {object} Listener
 * @property {() => void} onChange Another tab's files have come in.
 * @property {(name: string, theirs: Uint8Array) => void} onConflict
 * @property {(text: string) => void} onNotice
 */

const retryMilliseconds = 5000;
const folderStamp = "folder";
/** A win, or a level. */
const hardWon = /^(Best|Levels)\//;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("no cause was given"));
  });
}

export class Storage {
  #fs;
  #root;
  #listener;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, Synced>} */
  #synced = new Map();
  #otherTabs = new BroadcastChannel("second-story");
  #queue = Promise.resolve();
  #isQueued = false;
  #isFailing = false;
  #retry = 0;
  #hasAskedToPersist = false;
  /** The game's lock files, which last only as long as their tab. @type {Set<string>} */
  lockFiles = new Set();

  /**
   * @param {FileSystem} fs
   * @param {string} root
   * @param {Listener} listener
   */
  constructor(fs, root, listener) {
    this.#fs = fs;
    this.#root = root;
    this.#listener = listener;
    fs.mkdirTree(root);
    this.#otherTabs.onmessage = () => void this.sync();
    // The game gives every file its name by a rename.
    for (const name of /** @type {const} */ (["rename", "unlink", "mkdir", "rmdir"])) {
      const call = /** @type {(...words: unknown[]) => unknown} */ (fs[name].bind(fs));
      fs[name] = (/** @type {unknown[]} */ ...words) => {
        void this.sync();
        return call(...words);
      };
    }
  }

  /** Whether something would be lost if the tab closed now. */
  get isBehind() {
    return this.#isFailing && this.#changedHere(this.#scan()).length > 0;
  }

  /** @returns {Promise<void>} It never rejects: the player is told, and it is tried again. */
  sync() {
    if (this.#isQueued) return this.#queue;
    this.#isQueued = true;
    return (this.#queue = this.#queue.then(async () => {
      this.#isQueued = false;
      try {
        await this.#exchange();
        if (this.#isFailing) this.#listener.onNotice("The browser is keeping your files again.");
        this.#isFailing = false;
      } catch (cause) {
        this.#fail(cause);
      }
    }));
  }

  /** For a tab that may be closing, which has no time to read first. */
  flush() {
    const stamps = this.#scan();
    const names = this.#changedHere(stamps);
    if (names.length === 0 || !this.#database || this.#isFailing) return;
    const transaction = this.#database.transaction(["files", "revisions"], "readwrite");
    /** @type {Changes} */
    const changes = new Map(names.map((name) => [name, this.#put(transaction, name, stamps.get(name))]));
    this.#finish(transaction, changes).catch((/** @type {unknown} */ cause) => this.#fail(cause));
  }

  /** @param {unknown} cause */
  #fail(cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    if (!this.#isFailing)
      this.#listener.onNotice(
        `The browser ${isFull ? "has no room for" : "will not keep"} your files, so new progress will go when ` +
          'this tab closes. "Export everything", in the settings, saves it as one file.',
      );
    this.#isFailing = true;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => void this.sync(), retryMilliseconds);
  }

  /** @returns {Promise<IDBDatabase>} */
  async #open() {
    const request = indexedDB.open("second-story", 1);
    request.onupgradeneeded = () => {
      for (const store of ["files", "revisions"]) request.result.createObjectStore(store);
    };
    const database = await resultOf(request);
    // The browser has thrown it away. What is in memory is then the only copy, and is stored anew.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = undefined;
      this.#synced.clear();
    };
    return database;
  }

  async #exchange() {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(["files", "revisions"], "readwrite");
    const revisions = await this.#revisionsIn(transaction);
    const changedThere = [...new Set([...revisions.keys(), ...this.#synced.keys()])]
      .filter((name) => revisions.get(name) !== this.#synced.get(name)?.revision)
      .sort()
      .reverse(); // A folder's files go before it does.
    const files = transaction.objectStore("files");
    const theirs = await Promise.all(
      changedThere.map((name) => resultOf(/** @type {IDBRequest<StoredFile | undefined>} */ (files.get(name)))),
    );

    // The game cannot run from here on, so what is scanned stays true.
    const changedHere = new Set(this.#changedHere(this.#scan()));
    for (const [index, name] of changedThere.entries())
      this.#takeIn(name, theirs[index], revisions.get(name), changedHere.has(name));
    if (changedThere.length > 0) this.#listener.onChange();
    const stamps = this.#scan();
    /** @type {Changes} */
    const changes = new Map(
      this.#changedHere(stamps).map((name) => [name, this.#put(transaction, name, stamps.get(name))]),
    );
    await this.#finish(transaction, changes);
    if ([...changes.keys()].some((name) => hardWon.test(name))) this.#askToPersist();
  }

  /** Or the browser may clear it when the disk is nearly full. Firefox puts the question to the player. */
  #askToPersist() {
    if (!this.#hasAskedToPersist && isSecureContext) void navigator.storage.persist();
    this.#hasAskedToPersist = true;
  }

  /**
   * @param {IDBTransaction} transaction
   * @returns {Promise<Map<string, string>>}
   */
  async #revisionsIn(transaction) {
    const store = transaction.objectStore("revisions");
    const [names, revisions] = await Promise.all([
      resultOf(/** @type {IDBRequest<string[]>} */ (store.getAllKeys())),
      resultOf(/** @type {IDBRequest<string[]>} */ (store.getAll())),
    ]);
    return new Map(names.map((name, index) => [name, revisions[index]]));
  }

  /**
   * @param {string} name
   * @param {StoredFile | undefined} theirs
   * @param {string | undefined} revision
   * @param {boolean} hasChangedHere
   */
  #takeIn(name, theirs, revision, hasChangedHere) {
    const path = `${this.#root}/${name}`;
    const stamp = this.#stampOf(path);
    if (!theirs || !revision) {
      this.#synced.delete(name);
      // A change outlives a deletion, and so does a folder that has something new in it.
      if (hasChangedHere || !stamp) return;
      if (stamp !== folderStamp) this.#fs.unlink(path);
      else if (this.#fs.readdir(path).length === 2) this.#fs.rmdir(path);
    } else if (hasChangedHere && stamp && theirs.bytes) {
      this.#synced.set(name, { revision, stamp: "" }); // Ours is stored next, with theirs merged in or beside it.
      this.#listener.onConflict(name, theirs.bytes);
    } else {
      this.#fs.mkdirTree(theirs.bytes ? path.slice(0, path.lastIndexOf("/")) : path);
      if (theirs.bytes) {
        this.#fs.writeFile(path, theirs.bytes);
        this.#fs.utime(path, theirs.modified, theirs.modified);
      }
      this.#synced.set(name, { revision, stamp: this.#stampOf(path) ?? "" });
    }
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {string} name
   * @param {string | undefined} stamp Nothing for a file that has gone.
   * @returns {Synced | undefined}
   */
  #put(transaction, name, stamp) {
    const [files, revisions] = [transaction.objectStore("files"), transaction.objectStore("revisions")];
    if (!stamp) {
      for (const store of [files, revisions]) store.delete(name);
      return undefined;
    }
    const path = `${this.#root}/${name}`;
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const bytes = stamp === folderStamp ? null : this.#fs.readFile(path);
    files.put({ bytes, modified: this.#fs.stat(path).mtime.getTime() }, name);
    revisions.put(revision, name);
    return { revision, stamp };
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {Changes} changes
   * @returns {Promise<void>}
   */
  #finish(transaction, changes) {
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error ?? new Error("it was aborted"));
      transaction.oncomplete = () => {
        for (const [name, synced] of changes) {
          if (synced) this.#synced.set(name, synced);
          else this.#synced.delete(name);
        }
        if (changes.size > 0) this.#otherTabs.postMessage("changed");
        resolve();
      };
    });
  }

  /**
   * @param {Map<string, string>} stamps
   * @returns {string[]}
   */
  #changedHere(stamps) {
    const names = new Set([...stamps.keys(), ...this.#synced.keys()]);
    return [...names].filter((name) => stamps.get(name) !== this.#synced.get(name)?.stamp);
  }

  /**
   * @param {string} path
   * @returns {string | undefined} What differs whenever the file does. Nothing if there is none.
   */
  #stampOf(path) {
    try {
      const { ino, mode, size, mtime } = this.#fs.stat(path);
      return this.#fs.isDir(mode) ? folderStamp : [ino, size, mtime.getTime()].join();
    } catch {
      return undefined;
    }
  }

  /** @returns {Map<string, string>} The stamp of all that is worth keeping, by its name in the folder. */
  #scan() {
    /** @type {Map<string, string>} */
    const stamps = new Map();
    this.lockFiles.clear();
    /** @param {string} folder */
    const visit = (folder) => {
      for (const file of this.#fs.readdir(folder)) {
        const path = `${folder}/${file}`;
        if (file.endsWith(".lock")) this.lockFiles.add(path);
        if (file === "." || file === ".." || /\.(lock|unfinished)$/.test(file)) continue;
        const stamp = this.#stampOf(path) ?? "";
        stamps.set(path.slice(this.#root.length + 1), stamp);
        if (stamp === folderStamp) visit(path);
      }
    };
    visit(this.#root);
    return stamps;
  }
}
