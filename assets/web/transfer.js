// Files in and out of the page. What they mean is the game's business.
import { zipSync } from "fflate";
import { dataFolder, filesUnder, nameOf, putFile } from "./files.js";

/** No file that the game opens may be larger. */
const largestFile = 512 << 20;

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
 * The files in a dropped folder that may be replays.
 * @param {FileSystemDirectoryEntry} folder
 */
async function replaysIn(folder) {
  const reader = folder.createReader();
  /** @type {File[]} */
  const found = [];
  // A browser gives the entries a hundred at a time.
  for (let more = true; more; ) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    more = entries.length > 0;
    for (const entry of entries.filter(({ isFile, name }) => isFile && /\.(ttrm?|txt|json)$/i.test(name))) {
      /** @type {File} */
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      found.push(file);
    }
  }
  return found;
}

/**
 * What a drop holds. It can be asked only during the event.
 * @param {DataTransferItem} item
 * @returns {(File | FileSystemDirectoryEntry)[]}
 */
function contentOf(item) {
  const entry = item.webkitGetAsEntry();
  const content = entry?.isDirectory ? /** @type {FileSystemDirectoryEntry} */ (entry) : item.getAsFile();
  return content ? [content] : [];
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
    this.#picker.onchange = () => void this.#take(Array.from(this.#picker.files ?? []));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#take(Array.from(event.dataTransfer?.items ?? []).flatMap(contentOf));
    });
  }

  /** @param {string} extensions with commas between them. If there are several, so may the files be. */
  pickFile(extensions) {
    this.#picker.accept = extensions;
    this.#picker.multiple = extensions.includes(",");
    this.#picker.value = "";
    this.#picker.click();
  }

  /** @param {string} path a copy that the game has made for this */
  download(path) {
    offerDownload(nameOf(path), this.#files.readFile(path));
    this.#files.unlink(path);
  }

  /** Downloads the data folder as it is, for when the game has stopped and cannot export it. */
  rescue() {
    const entries = filesUnder(this.#files, dataFolder).map(
      (path) => /** @type {const} */ ([path.slice(dataFolder.length + 1), this.#files.readFile(path)]),
    );
    offerDownload("ochimono-data.zip", zipSync(Object.fromEntries(entries)));
  }

  /** @param {(File | FileSystemDirectoryEntry)[]} given */
  async #take(given) {
    /** @type {string[]} */
    const paths = [];
    for (const each of given) {
      try {
        const path = `/opened/${each.name}`;
        await this.#copyIn(each, path);
        paths.push(path);
      } catch (error) {
        console.warn(error);
        this.#runner.call((game) => game.report("unreadable", each.name));
      }
    }
    // All in one frame, so that they are one import. The game removes the copies that it has imported.
    paths.forEach((name) => this.#runner.hear({ type: "file_dropped", time: performance.now(), name }));
  }

  /**
   * @param {File | FileSystemDirectoryEntry} given
   * @param {string} path
   */
  async #copyIn(given, path) {
    if (given instanceof File) {
      // One byte over the limit is enough for the game to say that the file is too large.
      putFile(this.#files, path, new Uint8Array(await given.slice(0, largestFile + 1).arrayBuffer()));
      return;
    }
    this.#files.mkdirTree(path);
    for (const file of await replaysIn(given)) {
      await this.#copyIn(file, `${path}/${file.name}`);
    }
  }
}
