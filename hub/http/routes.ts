import { refuse } from "../api/problems.ts";
import { Download } from "../api/route.ts";
import type { Router } from "./router.ts";

/** The longest address that a page turns into a QR code. */
const QR_TEXT_LENGTH = 300;

export async function qrSvg(text: string): Promise<string> {
  const { default: qrcode } = await import("qrcode");
  return qrcode.toString(text, { type: "svg", margin: 2 });
}

/** What any page needs, whatever it shows. */
export function pageRoutes(router: Router): void {
  router.get("/api/host", () => {});
  router.get("/api/qr.svg", async ({ text }) => {
    if (text === "" || text.length > QR_TEXT_LENGTH) throw refuse("notFound");
    return new Download("image/svg+xml", await qrSvg(text));
  });
}
