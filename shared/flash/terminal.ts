import { REPORT_PREFIX, type Report } from "../cup/console.ts";
import { Refused } from "../words/refused.ts";
import { after, pause } from "./platform.ts";

/** A serial line to a board. Its text has one character a byte. */
export interface Cable {
  write(text: string): void;
  listen(onText: (text: string) => void, onClose: () => void): void;
}

/** The board did not answer, however often it was asked. */
export class Silence extends Refused {
  constructor() {
    super({
      de: "Der Becher antwortet nicht mehr. Prüfe das Kabel, drück einen Knopf und versuch es noch einmal.",
      en: "The cup has stopped answering. Check the cable, press one of its buttons, and try again.",
    });
  }
}

export interface Terminal {
  /** The value of ASCII code on the board. It is sent again if no answer comes, so it must be safe to run twice. */
  ask(code: string, waitMs?: number): Promise<unknown>;
  /** Asks, at least once, until the value is true; false if it is not after that long. The board may restart meanwhile. */
  until(code: string, waitMs: number): Promise<boolean>;
  /** Gives the function that unsubscribes. */
  onReport(listener: (report: Report) => void): () => void;
}

const TRIES = 6;
const ANSWER_MS = 1500;
const POLL_MS = 200;
/** A board that runs something else may send bytes without end. */
const MAX_LINE = 4096;
/** Espruino's keys for "erase what has been typed" and "run this line without an echo". */
const ERASE = "\x1b[2H";
const QUIETLY = "\x10";

/** An ESP32's UART can drop bursts. So the code runs only if its length is right, and the answer states its own. */
function framed(code: string, tag: string): string {
  const run = "try{c=[eval(c)]}catch(e){c={error:''+e}}c=JSON.stringify(c)";
  return `${ERASE}${QUIETLY}(c=>{if(c.length==${code.length}){${run};print('${tag}'+':'+c.length+':'+c)}})(${JSON.stringify(code)})\n`;
}

function parsed<Value>(json: string): Value | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

type Answer = [value: unknown] | { error: string };

/** Espruino's console, as questions and answers. */
export function openTerminal(cable: Cable, onClose = () => {}): Terminal {
  const listeners = new Set<(report: Report) => void>();
  let waiting: { tag: string; settle(answer?: Answer): void } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let unread = "";
  let asked = 0;
  let closed = false;

  function hear(line: string): void {
    const [, tag, length, json = ""] = /(answer\d+):(\d+):(.*)/.exec(line) ?? [];
    if (waiting && tag === waiting.tag) waiting.settle(json.length === Number(length) ? parsed(json) : undefined);
    const report = parsed<Report>(line.split(REPORT_PREFIX)[1] ?? "");
    if (report?.t) for (const listener of listeners) listener(report);
  }

  cable.listen(
    (text) => {
      // XON and XOFF can fall anywhere. Nothing is sent ahead of an answer, so they need no heed.
      const lines = (unread + text.replaceAll("\x11", "").replaceAll("\x13", "")).split("\n");
      unread = (lines.pop() as string).slice(-MAX_LINE);
      for (const line of lines) hear(line.trim());
    },
    () => {
      closed = true;
      waiting?.settle();
      onClose();
    },
  );

  async function exchange(code: string, waitMs: number, tries: number): Promise<unknown> {
    // One tag for all tries, so that a late answer still counts.
    const tag = `answer${++asked}`;
    for (let tried = 0; tried < tries && !closed; tried++) {
      let stopWaiting = () => {};
      const answer = await new Promise<Answer | undefined>((settle) => {
        waiting = { tag, settle };
        stopWaiting = after(waitMs, () => settle(undefined));
        // Ctrl-C gets a program out of an endless loop.
        cable.write((tried >= tries / 2 ? " \x03" : "") + framed(code, tag));
      });
      stopWaiting();
      if (Array.isArray(answer)) return answer[0];
      if (answer)
        throw new Refused({ de: `Espruino meldet: ${answer.error}`, en: `Espruino reports: ${answer.error}` });
    }
    if (!closed) throw new Silence();
    throw new Refused({ de: "Die Verbindung zum Becher ist abgerissen.", en: "The connection to the cup was lost." });
  }

  function inTurn(code: string, waitMs: number, tries: number): Promise<unknown> {
    const answer = queue.then(() => exchange(code, waitMs, tries));
    queue = answer.catch(() => {});
    return answer;
  }

  return {
    ask: (code, waitMs = ANSWER_MS) => inTurn(code, waitMs, TRIES),
    async until(code, waitMs) {
      for (const endMs = Date.now() + waitMs; ; await pause(POLL_MS)) {
        try {
          if (await inTurn(code, ANSWER_MS, 1)) return true;
        } catch (error) {
          if (!(error instanceof Silence)) throw error;
        }
        if (Date.now() >= endMs) return false;
      }
    },
    onReport(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
