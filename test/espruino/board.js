// Runs on Espruino's Linux build before the cup's boot file, and stands in for what that build lacks: the pins, the two
// buses and Wi-Fi. Its timers, sockets, Storage and SHA-256 are the interpreter's own.
//
// Each tick takes the next 128 bytes of the file `frames`, if there are any: a byte of buttons, one that says whether the
// tick is to be hurried, the LIS3DH's INT1_SRC, and its 16 samples. Otherwise the cup stands still. The cup's clock counts
// ticks. What it drives is printed as `board:<what> <numbers>`.

global.board = { frames: E.openFile("frames", "r"), frame: 0, ticks: 0, wait: setTimeout, wifi: true };

global.getTime = () => board.ticks / 25;
global.setTimeout = (run, ms) => {
  if (ms !== 40) return board.wait(run, ms);
  board.ticks++;
  board.frames.seek(128 * board.frame);
  board.now = board.frames.read(99);
  if (board.now) print("board:frame", ++board.frame);
  return board.wait(run, board.now && board.now[1] === "h" ? 2 : 40);
};
global.digitalRead = () => (board.now ? board.now.charCodeAt(0) : 0);
global.digitalWrite = (pin, level) => print("board:pin", pin, level);
global.analogWrite = digitalWrite;
global.analogRead = () => 0.55;
global.pinMode = () => {};
global.setWatch = pinMode;
global.poke32 = pinMode;
E.nativeCall = () => pinMode;
global.peek32 = (address) => (address === 0x3ff75144 ? E.hwRand() : 0);

global.SPI = function () {
  this.setup = pinMode;
  this.write = (third, second, first) => print("board:spi", third, second, first);
};

Object.assign(I2C1, {
  setup: pinMode,
  writeTo: pinMode,
  readFrom: (_address, count) => {
    if (count === 1) return [0x33];
    if (count === 3) return [16, 0, board.now ? board.now.charCodeAt(2) : 0];
    return E.toUint8Array(board.now ? board.now.substr(3, count) : atob("AAAAAGDw").repeat(count / 6));
  },
});

global.ESP32 = { deepSleepExt1: () => quit(), reboot: E.reboot };

Modules.addCached("TelnetServer", "exports.setOptions = pinMode");
Modules.addCached("Wifi", "");
Object.assign(require("Wifi"), {
  connect: (_ssid, _options, done) =>
    setTimeout(() => (board.wifi ? done(null) : require("Wifi").emit("disconnected", { reason: "201" })), 0),
  getStatus: () => (board.wifi ? { station: "connected", rssi: -60 } : { station: "BEACON_TIMEOUT" }),
  disconnect: pinMode,
  startAP: (_name, _options, done) => done(),
  stopAP: pinMode,
  setConfig: pinMode,
});
