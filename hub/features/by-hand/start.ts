import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import { Media } from "../../files/media.ts";
import type { Parts } from "../../parts.ts";
import { plainJpeg } from "./jpeg.ts";

/** Evenings that were played without the hub, and any evening's note and photo. */
export function startByHand(
  { data, books, evenings, lobby, router }: Parts,
  addPlayers: (names: readonly string[]) => void,
): void {
  const media = new Media(data);

  router.post("/api/by-hand", async (typed) => {
    const { number, newcomers } = await books.ask("checkHandEvening", typed);
    addPlayers(newcomers);
    const { titles } = lobby.view.rules;
    return { evening: await books.tell("enterEvening", { typed, number: number ?? evenings.reserveId(), titles }) };
  });
  router.get("/api/by-hand/:id", ({ id }) => books.ask("handForm", id));

  router.post("/api/evenings/:id/note", (note) => books.tell("writeNote", note));
  router.post("/api/photo", async ({ evening, jpeg }) => {
    const before = await books.ask("photos");
    const file = jpeg === null ? null : media.put(plainJpeg(Buffer.from(jpeg, "base64")), "jpg");
    try {
      await books.tell("setPhoto", { evening, file });
    } finally {
      media.release(file ? [...before, file] : before, await books.ask("photos"));
    }
  });
  router.get("/photos/:file", async ({ file }) => {
    if (!file.endsWith(".jpg")) throw refuse("noSuchPicture");
    return new Download("image/jpeg", await media.read(file));
  });
}
