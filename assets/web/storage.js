// Keeps the data folder, which the game has in memory, in the browser's database.
import { openDatabase, resultOf, table, takeDatabase } from "./database.js";
import { dataFolder, entriesOf, filesUnder, isFolder, isScratch, putFile } from "./files.js";

const retryAfterMs = 3000;
const filesATask = 500;

/** Lets the page draw. A timer would be held back in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** @typedef {{path: string, bytes: Uint8Array, written: number}} StoredFile */

export class FileStore {
  /** A write has failed, after all had been well. */
  onFailure = () => {};
  /** Another tab wants the files. Whatever is written during this call is still stored. */
  onWanted = () => {};

  #files;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** The paths that the database lacks, each with the number of its last change. @type {Map<string, number>} */
  #unsaved = new Map();
  #changes = 0;
  #lookedAt = 0;
  #writing = Promise.resolve();
  #restUntil = 0;
  #failing = false;
  #askedToPersist = false;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(dataFolder);
  }

  /**
   * Takes the database over and reads it. After a failure nothing is ever written to it.
   * @param {() => void} onBlocked
   * @returns {Promise<"open" | "refused" | "taken">} "taken" if a later tab has asked for it already
   */
  async open(onBlocked) {
    let taken = false;
    try {
      const database = await takeDatabase(onBlocked);
      database.onversionchange = () => {
        taken = true;
        this.#handOver(database);
      };
      /** @type {StoredFile[]} */
      const stored = await resultOf(database.transaction(table).objectStore(table).getAll());
      for (const [index, { path, bytes, written }] of stored.entries()) {
        putFile(this.#files, path, bytes);
        this.#files.utime(path, written, written);
        if (index % filesATask === filesATask - 1) {
          await nextTask();
        }
      }
      this.#lookedAt = Date.now();
      this.#database = taken ? null : database;
      return taken ? "taken" : "open";
    } catch (error) {
      console.warn(error);
      return "refused";
    }
  }

  /** @param {IDBDatabase} database */
  #handOver(database) {
    if (this.#database) {
      this.onWanted();
      this.save();
    }
    this.#database = null;
    database.close();
  }

  /** @param {string} path a file that was written or removed, or a folder in which one may have been written */
  noteChange(path) {
    const files = this.#files;
    if (isFolder(files, path)) {
      entriesOf(files, path)
        .filter((entry) => !isFolder(files, entry) && files.stat(entry).mtime.getTime() >= this.#lookedAt)
        .forEach((entry) => this.noteChange(entry));
      this.#lookedAt = Date.now();
    } else if (path.startsWith(`${dataFolder}/`) && !isScratch(path)) {
      this.#unsaved.set(path, ++this.#changes);
    }
  }

  /** Call it often. It waits for the last write, and for a while after one that failed. */
  saveIfDue() {
    if (performance.now() >= this.#restUntil) {
      this.save();
    }
  }

  /**
   * Every write is one transaction with all that is not known to be stored. So the database always holds the
   * folder as it was at some moment, and a journal never goes before its replay has come.
   */
  save() {
    if (!this.#database || this.#unsaved.size === 0) {
      return;
    }
    const database = this.#database;
    this.#restUntil = Infinity;
    const attempt = this.#write(database).catch(async () => this.#write(await this.#reopen(database)));
    this.#writing = attempt.then(
      () => {
        this.#restUntil = 0;
        this.#failing = false;
        this.#askToPersist();
      },
      (error) => {
        this.#restUntil = performance.now() + retryAfterMs;
        if (!this.#failing) {
          this.#failing = true;
          console.warn(error);
          this.onFailure();
        }
      },
    );
  }

  /** Whether anything is only in memory, once the last write has ended. */
  async hasUnsaved() {
    await this.#writing;
    return this.#unsaved.size > 0;
  }

  /** Whether all that the game has written so far has been stored. */
  async saveNow() {
    await this.#writing;
    this.save();
    await this.#writing;
    return this.#database !== null && !this.#failing;
  }

  /** Otherwise a browser that is short of room may clear the site. Only a secure page can ask. */
  #askToPersist() {
    if (!this.#askedToPersist && isSecureContext) {
      this.#askedToPersist = true;
      navigator.storage.persist().catch(console.warn);
    }
  }

  /**
   * A browser may drop the connection, as iOS does after a switch of apps. It does not always say so, so every
   * write that fails is tried again on a new one.
   * @param {IDBDatabase} old
   */
  async #reopen(old) {
    if (this.#database === old) {
      const opened = await openDatabase(old.version, () => {});
      if (this.#database !== old) {
        opened?.database.close();
      } else if (opened) {
        old.close();
        this.#database = opened.database;
        opened.database.onversionchange = () => this.#handOver(opened.database);
        if (opened.raised) {
          filesUnder(this.#files, dataFolder).forEach((path) => this.noteChange(path)); // The site was cleared.
        }
      } else {
        this.#database = null;
        this.onWanted();
      }
    }
    if (!this.#database) {
      throw new Error("another tab has the database");
    }
    return this.#database;
  }

  /** @param {IDBDatabase} database */
  async #write(database) {
    const files = this.#files;
    const changes = new Map(this.#unsaved);
    await new Promise((resolve, reject) => {
      const transaction = database.transaction(table, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      const store = transaction.objectStore(table);
      try {
        for (const path of changes.keys()) {
          if (files.analyzePath(path).exists) {
            store.put({ path, bytes: files.readFile(path), written: files.stat(path).mtime.getTime() });
          } else {
            store.delete(path);
          }
        }
      } catch (error) {
        transaction.abort();
        throw error;
      }
      transaction.commit(); // A closing tab will not be there to hear of each request.
    });
    changes.forEach((change, path) => this.#unsaved.get(path) === change && this.#unsaved.delete(path));
  }
}
