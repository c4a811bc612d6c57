import { EventEmitter } from "node:events";
import type { Log } from "../runtime/log.ts";
import type { History } from "./evening/history.ts";
import type { Header } from "./journal/entry.ts";
import type { TableEvent } from "./table/action.ts";
import type { Table } from "./table/table.ts";

export interface Closing {
  readonly header: Header;
  readonly history: History;
  note(topic: string, note: unknown): void;
}

interface Events {
  /** A table has opened or changed. The events of an undo begin with `undone`. */
  table: [table: Table, events: readonly TableEvent[]];
  /** The evening is about to close, and can still store a note. A listener that throws keeps it open. */
  closing: [evening: Closing];
  /** An evening has opened or closed. */
  evening: [];
  /** Play has stopped, or can go on. */
  fault: [];
  /** A cup was paired, changed or retired, or its status changed visibly. */
  cups: [];
  /** The tempo has changed, or a table has been paused or goes on. */
  pace: [];
}

/** What happens at the hub, for those who show it or build on it. Listeners are called in the order they came. */
export class PlayEvents extends EventEmitter<Events> {
  constructor(private readonly log: Log) {
    super();
    this.setMaxListeners(0);
  }

  /** For a change that is stored already: a listener's fault must not make it look refused, nor silence the others. */
  tell<Name extends keyof Events>(name: Name, ...what: Events[Name]): void {
    for (const listener of this.rawListeners<keyof Events>(name)) {
      try {
        Reflect.apply(listener, this, what);
      } catch (error) {
        this.log.error({ err: error }, "A change could not be published.");
      }
    }
  }
}
