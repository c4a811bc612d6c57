// The cup's own network, and Espruino's `http` and `url` modules as far as its page needs them.

type Serve = (
  request: { method: string; on(event: string, listener: (bytes: string) => void): void },
  response: { writeHead(): void; end(bytes: string): void },
) => void;

export interface Hotspot {
  name: string;
  password: string;
  authMode: string;
  /** What a phone on that network is answered. With a `form` it posts that, in two pieces. */
  visit(form?: string): string | undefined;
}

/** Like Espruino it gives bytes, and leaves a plus as it is. */
export function parseUrl(url: string): { query: Record<string, string> } {
  const fields = url.slice(url.indexOf("?") + 1).split("&");
  return { query: Object.fromEntries(fields.map((field) => field.split("=").map(unescape))) };
}

export function createHotspot(enter: (callback: () => void) => void) {
  let network: Omit<Hotspot, "visit"> | undefined;
  let serve: Serve | undefined;

  function visit(form?: string): string | undefined {
    const listeners = new Map<string, (bytes: string) => void>();
    const pages: string[] = [];
    const request = {
      method: form === undefined ? "GET" : "POST",
      on: (event: string, listener: (bytes: string) => void) => listeners.set(event, listener),
    };
    enter(() => serve?.(request, { writeHead() {}, end: (page) => pages.push(page) }));
    for (const piece of form ? [form.slice(0, 5), form.slice(5)] : []) enter(() => listeners.get("data")?.(piece));
    enter(() => listeners.get("end")?.(""));
    return pages[0];
  }

  return {
    startAP(name: string, options: { password: string; authMode: string }, done: () => void) {
      network = { name, ...options };
      done();
    },
    http: {
      createServer: (handler: Serve) => ({
        listen() {
          serve = handler;
        },
      }),
    },
    current: (): Hotspot | undefined => network && { ...network, visit },
  };
}
