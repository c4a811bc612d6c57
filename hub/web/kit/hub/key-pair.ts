// A script of its own, which a page fetches only when its browser becomes the host's. It is a third of a page's size.

export { x25519 } from "@noble/curves/ed25519.js";
