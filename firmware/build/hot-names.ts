// Espruino finds a name by going through a scope from its first name on. The cup's has some 250, and on an ESP32 the
// last takes three times as long as the first. These are what a tick, a message and the lamps use most.

const HOT_NAMES = `
  nowMs write readOn meanX meanY meanZ motionState touched felt sense tick readClock round bootSeconds readNewest
  sampleListener BUTTON_PINS stale playing guest choresMs linkDueMs queued struck wasStruck convolve ONE_AXIS tracker share follow
  readQueue offer keep inFlight may followMotion press linkId seen mqttSocket bytesOf dieBits FACE_BITS picture drawn
  showFace showLamps shown shownBrightness throwOwed act send packetOf packet writeBytes said heard seal unseal crypt hmac hash
  innerBlock outerBlock cipherKey upHead downHead`;

/** The statement that puts them first. A name that the bundle does not have is a mistake in the list. */
export function declareHotNames(bundle: string): string {
  const names = HOT_NAMES.trim().split(/\s+/);
  const lost = names.filter((name) => !new RegExp(`^(var|function) ${name}\\b`, "m").test(bundle));
  if (lost.length > 0) throw new Error(`hot-names.ts lists what the bundle does not declare: ${lost.join(", ")}.`);
  return `var ${names.join()};`;
}
