// The one entry of hub/web that runs in Node. It sets the pages' own components as a file that needs no script.

import "../../kit/style/kit.css";
import "../../books/books.css";
import "../../identity/club-name.css";
import { renderToString } from "preact-render-to-string";
import type { RenderYearbook } from "../../../api/yearbook.ts";
import { chooseLanguage } from "../../kit/language.ts";
import { Book } from "./book.tsx";
import { words } from "./words.ts";
import "./yearbook.css";

const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

export const render: RenderYearbook = (book, language, css) => {
  chooseLanguage(language);
  const page = (
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{[`${words.value.title} ${book.season}`, book.club].filter(Boolean).join(" · ")}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <Book book={book} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
};
