// The part of the tracker that the rig uses. Its package has no types.
declare module "bittorrent-tracker/server" {
  import type { EventEmitter } from "node:events";
  import type { IncomingMessage } from "node:http";
  import type { Duplex } from "node:stream";

  export default class Tracker {
    constructor(options: { http: false; udp: false; stats: false; ws: { noServer: true } });
    ws: EventEmitter & {
      handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer, done: (client: EventEmitter) => void): void;
    };
  }
}
