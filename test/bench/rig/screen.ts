import { WebSocket } from "ws";

/** A page's socket. It notes when each view arrives, before it is parsed. */
export async function screen<View>(url: string) {
  const socket = new WebSocket(url.replace("http", "ws"));
  let view: View;
  let hear = (_atMs: number) => {};
  socket.on("message", (data) => {
    const atMs = performance.now();
    const message = JSON.parse(String(data));
    if (!("view" in message)) return;
    view = message.view;
    hear(atMs);
  });

  /** When the next view that passes `test` arrives. */
  function next(test = (_view: View) => true): Promise<number> {
    return new Promise((resolve) => {
      hear = (atMs) => test(view) && resolve(atMs);
    });
  }

  await new Promise((resolve, reject) => {
    socket.on("error", reject);
    void next().then(resolve);
  });
  return { view: () => view, next, close: () => socket.terminate() };
}
