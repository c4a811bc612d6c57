import { existsSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Context } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { distPath } from "../runtime/dist.ts";
import type { App } from "./app.ts";
import { renewedCookie } from "./cookie.ts";

const PIPS = [9, 16, 23].map((at) => `<circle cx='${at}' cy='${at}' r='3'/>`).join("");
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='7' fill='#f4ead2'/>${PIPS}</svg>`;

function pageOf(name: string): string {
  return `<!doctype html>
<html lang="de">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#24150c">
<title>Knobelbecher</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<link rel="stylesheet" href="/assets/${name}.css">
<script src="/assets/old.check.js"></script>
<script type="module" src="/assets/${name}.js"></script>
</head>
<body><noscript>Knobelbecher braucht JavaScript. / Knobelbecher needs JavaScript.</noscript></body>
</html>
`;
}

const page = (c: Context, name: string) =>
  c.html(pageOf(name), 200, { "Set-Cookie": renewedCookie(c.req.header("Cookie")) });

/** These are the program, and the same for every club, so a stranger may load them. */
export function servePages(app: App): void {
  for (const [route, folder] of Object.entries({ "/assets": "web", "/firmware": "firmware" })) {
    const files = serveStatic({ root: distPath(folder), rewriteRequestPath: (path) => path.slice(route.length) });
    app.get(`${route}/*`, compress(), etag(), files);
  }
  app.get("/rules.schema.json", serveStatic({ path: distPath("rules.schema.json") }));
  app.get("/", (c) => page(c, "display"));
  app.get("/:page{[a-z-]+}", (c, next) => {
    const name = c.req.param("page");
    return existsSync(distPath("web", `${name}.js`)) ? page(c, name) : next();
  });
}
