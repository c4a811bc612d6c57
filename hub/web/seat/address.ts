// Which table a page is about.

/** From the link in a table's QR code, #keypad=TOKEN. It lets a device type for that table, and begins with its place. */
export const keypad = new URLSearchParams(location.hash.slice(1)).get("keypad");

const asked = keypad ?? new URLSearchParams(location.search).get("place");

export const place = Math.max(1, Number.parseInt(asked ?? "", 10) || 1);
