// Files in and out: replays, a skin, and all of a player's data as a zip of the desktop's data folder.
import { unzipSync, zipSync } from "fflate";
import { dataFolder, filesUnder, isScratch, nameOf, putFile } from "./files.js";

const largestReplay = 32 << 20;
const largestExport = 512 << 20;

/** What an import takes, at the top of the zip or in any folder of it. */
const playersFile =
  /(?:^|\/)((?:replays|unfinished|playing)\/[^/.][^/]*\.jsonl?|settings\.toml|skin\.png|(?:choices|puzzles)\.json)$/;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function offerDownload(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Empty if it is no zip of a player's files.
 * @param {Uint8Array} zip
 * @returns {[string, Uint8Array][]}
 */
function unpackPlayersFiles(zip) {
  /** @param {string} name */
  const placeOf = (name) => playersFile.exec(name.replaceAll("\\", "/"))?.[1] ?? "";
  let total = 0;
  try {
    const entries = unzipSync(zip, {
      filter: (file) => placeOf(file.name) !== "" && (total += file.originalSize) <= largestExport,
    });
    return total > largestExport ? [] : Object.entries(entries).map(([name, bytes]) => [placeOf(name), bytes]);
  } catch {
    return [];
  }
}

export class Transfer {
  #files;
  #runner;
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  /**
   * @param {Files} files
   * @param {import("./runner.js").Runner} runner
   */
  constructor(files, runner) {
    this.#files = files;
    this.#runner = runner;
    files.mkdirTree("/opened");
    this.#picker.onchange = () => void this.#take(this.#picker.files?.[0]);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#take(event.dataTransfer?.files[0]);
    });
  }

  /** @param {string} extension */
  pickFile(extension) {
    this.#picker.accept = extension;
    this.#picker.value = "";
    this.#picker.click();
  }

  /** @param {string} path a copy that the game has made for this */
  download(path) {
    offerDownload(nameOf(path), this.#files.readFile(path));
    this.#files.unlink(path);
  }

  /** records.db is left out: it follows from the replays, and must not replace the index of another folder. */
  exportData() {
    const files = this.#files;
    /** @type {import("fflate").Zippable} */
    const entries = {};
    for (const path of filesUnder(files, dataFolder)) {
      if (!isScratch(path) && !nameOf(path).startsWith("records.db")) {
        entries[path.slice(dataFolder.length + 1)] = [files.readFile(path), { mtime: files.stat(path).mtime }];
      }
    }
    offerDownload(`ochimono-data-${new Date().toISOString().slice(0, 10)}.zip`, zipSync(entries));
  }

  /** @param {File | undefined} file */
  async #take(file) {
    if (!file) {
      return;
    }
    const isZip = /\.zip$/i.test(file.name);
    try {
      // One byte over the limit is enough for the game to say that a replay is too large.
      const bytes = new Uint8Array(await file.slice(0, isZip ? largestExport : largestReplay + 1).arrayBuffer());
      if (isZip) {
        this.#importData(file.name, bytes);
      } else {
        this.#openFile(file.name, bytes);
      }
    } catch (error) {
      console.warn(error);
      this.#runner.call((game) => game.report("unreadable", file.name));
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  #openFile(name, bytes) {
    filesUnder(this.#files, "/opened").forEach((path) => this.#files.unlink(path));
    putFile(this.#files, `/opened/${name}`, bytes);
    this.#runner.hear({ type: "file_dropped", time: performance.now(), name: `/opened/${name}` });
  }

  /**
   * @param {string} name
   * @param {Uint8Array} zip
   */
  #importData(name, zip) {
    const entries = unpackPlayersFiles(zip);
    if (entries.length === 0) {
      this.#runner.call((game) => game.report("not an export", name));
      return;
    }
    const folder = `/imported/${name}`;
    entries.forEach(([place, bytes]) => putFile(this.#files, `${folder}/${place}`, bytes));
    this.#runner.call((game) => {
      game.importFolder(folder, name);
      filesUnder(this.#files, folder).forEach((path) => this.#files.unlink(path));
    });
  }
}
