// What the page and the compiled game ask of each other.

/** The part of Emscripten's file system, held in memory, that the page uses. */
interface Files {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, read: number, written: number): void;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

/** As `platform::DeviceEvent`. The time is on the clock of `performance.now`. */
interface DeviceEvent {
  type:
    | "press"
    | "release"
    | "text"
    | "composition"
    | "pointer_move"
    | "pointer_press"
    | "pointer_release"
    | "finger_down"
    | "finger_move"
    | "finger_up"
    | "finger_cancel"
    | "back"
    | "wheel"
    | "file_dropped"
    | "focus_lost"
    | "focus_gained"
    | "redraw";
  time: number;
  name?: string;
  leftCtrl?: boolean;
  rightCtrl?: boolean;
  alt?: boolean;
  x?: number;
  y?: number;
  finger?: number;
}

/** Bound in src/app/web/main.cpp. */
interface Game {
  FS: Files;
  canvas: HTMLCanvasElement;
  start(dataFolder: string): void;
  stop(): void;
  hear(event: Required<DeviceEvent>): void;
  expectTouch(): void;
  learnKey(name: string, character: number): void;
  frame(): void;
  work(milliseconds: number): void;
  hasWork(): boolean;
  saveNow(): void;
  /** Has the hub of the room that this tab hosts take its events. */
  runRoom(): void;
  openRoom(link: string): void;
  askToHost(): void;
  fullscreenChanged(): void;
  report(problem: "storage refused" | "storage full" | "unreadable", file: string): void;
  stored(succeeded: boolean): void;
  verify(path: string): number;
  texts(): DrawnText[];
  getExceptionMessage(exception: unknown): [string, string];
}

/** A piece of text on the screen, with its middle in pixels of the canvas. */
interface DrawnText {
  text: string;
  x: number;
  y: number;
}

/** What the game calls through `os::page`. */
interface Host {
  fileChanged(path: string): void;
  /** The page answers with `Game.stored`. */
  storeNow(): void;
  newCanvas(): void;
  wantedCanvas(): { width: number; height: number; renew: boolean };
  /** Rows of `width` pixels, for a canvas with no GPU. They are a view of the game's memory. */
  putPixels(pixels: Uint32Array<ArrayBuffer>, x: number, y: number, width: number): void;
  keepAwake(on: boolean): void;
  hasGpu(): boolean;
  pixelRatio(): number;
  isFullscreen(): boolean;
  setFullscreen(on: boolean): void;
  /** The line that is typed into, in pixels of the canvas. */
  listenForText(on: boolean, x: number, y: number, width: number, height: number): void;
  copy(text: string): void;
  askToPaste(): boolean;
  paste(): string;
  openSound(bufferSamples: number): void;
  setVolumes(music: number, effects: number): void;
  playEffect(name: string): void;
  loopMusic(name: string, tense: boolean): void;
  fetchFonts(): void;
  pickFile(extensions: string): void;
  download(path: string): void;
  newSocket(): RoomSocket;
  canMeet(): boolean;
  hostRoom(place: MeetingPlace, limits: RoomLimits): HostedRoom;
  pageAddress(): string;
  serverHoldsRooms(): boolean;
  keepHistory(screens: number): void;
  showRoom(link: string): void;
}

/** As `net::Connection`. */
interface RoomSocket {
  dial(url: string): void;
  meet(place: MeetingPlace): void;
  hangUp(): void;
  release(): void;
  state(): "closed" | "dialling" | "open" | "no_tracker" | "no_path";
  send(message: string): void;
  receive(): string | undefined;
}

/** As `net::Meeting`, with the room's code. */
interface MeetingPlace {
  code: string;
  hostKey: string;
  trackers: string[];
  iceServers: string[];
}

/** What a WebSocket and a data channel have in common. */
interface Channel {
  readonly readyState: number | string;
  readonly bufferedAmount: number;
  onopen: ((event: Event) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  send(message: string): void;
  close(): void;
}

/** How often the hub runs, in milliseconds, and the most bytes in a guest's message and waiting for a guest. */
interface RoomLimits {
  step: number;
  message: number;
  unsent: number;
}

/** A call to `net::Hub`. The text is an address or a message. */
interface HubEvent {
  type: "opened" | "received" | "closed" | "stop";
  id: number;
  text: string;
}

/** As `net::Sockets`, for src/sockets/web/host.cpp. */
interface HostedRoom {
  key(): string;
  isCutOff(): boolean;
  isBlocked(): boolean;
  time(): number;
  nextEvent(): HubEvent | undefined;
  send(id: number, message: string): void;
  close(id: number): void;
  release(): void;
}

interface Navigator {
  /** Only in Chromium, over HTTPS. The map gives the character for each `KeyboardEvent.code`. */
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

interface Window {
  /** For the console and the tests. */
  ochimono: { texts(): DrawnText[]; verify(replay: string): { status: number; output: string[] } };
}

declare module "compiled-game" {
  export default function createGame(options: {
    page: Host;
    wasmBinary: Uint8Array;
    locateFile(name: string): string;
    print(line: string): void;
  }): Promise<Game>;
}
