import type { Books } from "../../books/books.ts";
import type { Router } from "../../http/router.ts";
import type { Workers } from "../../runtime/workers.ts";
import { importsOf } from "./imports.ts";

export { type Imports, importsOf } from "./imports.ts";

/** Old results from a club's spreadsheet. */
export function startImports({ books, workers, router }: { books: Books; workers: Workers; router: Router }): void {
  const { list, look, bring, takeBack } = importsOf(books, workers);
  router.get("/api/imports", list);
  router.post("/api/imports/look", look);
  router.post("/api/imports", bring);
  router.post("/api/imports/take-back", takeBack);
}
