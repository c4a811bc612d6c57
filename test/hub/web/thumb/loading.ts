import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Runs in a page. Two frames on, it has drawn what it knows, and its effects have asked for what it lacks. */
const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));

/**
 * Follows what a page asks for from now on. Unlike Playwright's "networkidle", `settled` waits for each channel's view
 * too, and for no half second of silence.
 */
export function followLoading(page: Page) {
  const unanswered = new Set<unknown>();
  let asked = 0;
  function expectAnswer(to: unknown): void {
    unanswered.add(to);
    asked++;
  }
  // A document that is left takes its questions along, without an event for each.
  page.on("response", (response) => {
    if (response.request().isNavigationRequest()) page.once("framenavigated", () => unanswered.clear());
  });
  page.on("request", expectAnswer);
  page.on("requestfailed", (request) => unanswered.delete(request));
  page.on("requestfinished", async (request) => {
    const url = request.url();
    // The chronicle is asked again for as long as its figures grow.
    if (url.includes("/api/chronicle")) {
      const view = await request
        .response()
        .then((response) => response.json())
        .catch(() => ({}));
      if (view.pending > 0) expectAnswer(url);
      else unanswered.delete(url);
    }
    unanswered.delete(request);
  });
  page.on("websocket", (socket) => {
    expectAnswer(socket);
    socket.on("framereceived", ({ payload }) => JSON.parse(String(payload)).pulse || unanswered.delete(socket));
    socket.on("close", () => unanswered.delete(socket));
  });

  async function settled(): Promise<void> {
    for (let before = -1; before !== asked; ) {
      before = asked;
      await expect.poll(() => [...unanswered].map((one) => one.url?.() ?? one)).toEqual([]);
      await page.evaluate(drawn);
    }
  }
  return {
    settled,
    async visit(path: string): Promise<void> {
      await settled();
      await page.goto(new URL(path, page.url()).href);
      await settled();
    },
  };
}
