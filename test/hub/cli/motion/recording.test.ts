import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRecording } from "../../../../hub/cli/motion/recording.ts";
import { Refused } from "../../../../shared/words/refused.ts";

const SAMPLES = [
  [0, 200, -40, 1024],
  [20, -1500, 8, 960],
  [40, 0, 120, 1000],
];
const rounded = (samples) => samples.map((sample) => sample.map((value) => Math.round(value) + 0));

const G = ["0.2,-0.04,1.024", "-1.5,0.008,0.96", "0,0.12,1"];
const SI = ["1.96133,-0.39227,10.04201", "-14.70998,0.07845,9.41438", "0,1.1768,9.80665"];
const csv = (head, times = [0, 20, 40], values = G, tail = "") =>
  [head, ...values.map((row, at) => `${times[at]},${row}${tail}`)].join("\n");
const german = (text) => text.replaceAll(",", ";").replaceAll(".", ",");
const CLEAN = csv("t_ms,x_g,y_g,z_g");

test.each([
  ["the workshop page's", CLEAN],
  ["semicolons and decimal commas", german(CLEAN)],
  ["tabs and old line ends", CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r")],
  ["columns lined up with spaces", CLEAN.replaceAll(",", "   ")],
  [
    "quoted decimal commas",
    german(CLEAN)
      .replace(/[^;\n]+/g, '"$&"')
      .replaceAll(";", ","),
  ],
  ["a title, empty rows and a footer", `sep=,\nBecher 2 "rot, Wurf 3\n,,,\n\n${CLEAN}\n\nEnde der Messung\n`],
  ["no headings", csv("")],
  ["headings in a comment", csv("# time_s,ax,ay,az", [0, 0.02, 0.04])],
  ["a row of units", csv("Zeit,X,Y,Z\ns,m/s²,m/s²,m/s²", [0, 0.02, 0.04], SI)],
  ["seconds and m/s² that no heading names", csv("time,x,y,z", [7.5, 7.52, 7.54], SI)],
  [
    "phyphox's",
    csv(
      '"Time (s)","Acceleration x (m/s^2)","Acceleration y (m/s^2)","Acceleration z (m/s^2)","Absolute acceleration (m/s^2)"',
      ["0.0E0", "2.0E-2", "4.0E-2"],
      SI,
      ",1.0E1",
    ),
  ],
  [
    "nanoseconds since 1970",
    csv("timestamp,accX,accY,accZ", ["1700000000000000000", "1700000000020000000", "1700000000040000000"]),
  ],
  ["times of day, across midnight", csv("time,gFx,gFy,gFz", ["23:59:59.980", "00:00:00.000", "00:00:00.020"])],
  [
    "dates",
    csv("Timestamp,X,Y,Z", ["2026-03-01T21:00:00.000Z", "2026-03-01T21:00:00.020Z", "2026-03-01T21:00:00.040Z"]),
  ],
  ["a gyroscope beside it", csv("ms,ax,ay,az,gx,gy,gz", undefined, G, ",90,-3,12")],
  ["columns in another order", "z,y,x,t\n1.024,-0.04,0.2,0\n0.96,0.008,-1.5,20\n1,0.12,0,40"],
  ["thousands separators", "t [ms];x [mg];y [mg];z [mg]\n980;200;−40;1.024\n1.000;-1.500;8;960\n1.020;0;120;1.000"],
  ["the newest first", csv("t,x,y,z", [40, 20, 0], G.toReversed())],
])("a file with %s reads like a clean one", (_, text) => {
  expect(rounded(parseRecording(text))).toEqual(SAMPLES);
});

test.each([
  ["no times", `x,y,z\n${G.join("\n")}`, /--rate/, { rate: 50 }],
  ["numbered samples", csv("n,x,y,z", [1, 2, 3]), /go up by 1.*--rate/, { rate: 50 }],
  ["times cut to whole seconds", csv("time,x,y,z", [4, 4, 4]), /same time.*--rate/, { rate: 50 }],
  ["a heading with the wrong unit of time", csv("t_s,x,y,z"), /0.05 samples a second.*--time-unit/, { timeUnit: "ms" }],
  ["a heading with the wrong unit", csv("t,x_g,y_g,z_g", undefined, SI), /not gravity in g.*--unit/, { unit: "m/s2" }],
  ["many columns and no headings", csv("", undefined, G, ",5,6,7"), /--columns/, { columns: [1, 2, 3, 4] }],
])("a file with %s is refused with the hint that settles it", (_, text, message, hints) => {
  expect(() => parseRecording(text)).toThrow(message);
  expect(rounded(parseRecording(text, hints))).toEqual(SAMPLES);
});

test.each([
  ["", /no row of numbers/],
  ["t,x,y\n0,0,1\n20,0,1", /no column for z/],
  ["t,x,y,z\n,0,0,1\n20,0,0,1", /line 2, column 1 is empty/],
  [CLEAN.replace("0.008", "n/a"), /line 3, column 3 has "n\/a"/],
  [CLEAN.replace("0.008", ""), /line 3, column 3 is empty/],
  [CLEAN.replace("0.008", "1e999"), /line 3, column 3/],
  [CLEAN.replace("0.008", "1.2.3"), /line 3, column 3/],
  [CLEAN.replaceAll(".", ","), /line 2 has more values than headings/],
  [`${CLEAN}\n${CLEAN}`, /jumps back in line 6/],
  [csv("t,Linear Acceleration x,Linear Acceleration y,Linear Acceleration z"), /without gravity/],
  [csv("t,gyro_x,gyro_y,gyro_z"), /not clear which columns/],
  ["t,x,y,z\n0,0,0,16384\n20,0,0,16384", /16400, is gravity in none/],
])("a damaged or unsuitable file is refused with its cause (%#)", (text, message) => {
  expect(() => parseRecording(text)).toThrow(message);
});

test("any text gives finite samples in order, or a message", () => {
  const cell = fc.constantFrom("0", "20", "-1,5", "1.024", "1e3", "x", "y", "z", "t", '"', "", "12:00:01", "9.81");
  const text = fc.tuple(fc.array(fc.array(cell, { maxLength: 6 })), fc.constantFrom(",", ";", "\t"));
  const check = ([rows, delimiter]) => {
    try {
      const samples = parseRecording(rows.map((row) => row.join(delimiter)).join("\n"));
      expect(samples.flat().every(Number.isFinite)).toBe(true);
      expect(samples.every(([t], at) => t >= (samples[at - 1]?.[0] ?? 0))).toBe(true);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  };
  fc.assert(fc.property(text, check), { numRuns: 3000 });
});
