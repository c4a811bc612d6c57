import fc from "fast-check";
import { immutableJSONPatch } from "immutable-json-patch";
import { expect, test } from "vitest";
import { patchBetween } from "../../../hub/http/patch.ts";
import { Update } from "../../../hub/http/update.ts";

const sent = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and few values, so that two of these are often alike in part. */
const { value: Value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 6, depthSize: "large" },
    fc.constantFrom(null, 0, 1, "", "a", true),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "0", "a/b", "~1", ""), fc.option(tie("value"), { nil: undefined }), {
      maxKeys: 2,
      noNullPrototype: true,
    }),
  ),
}));

test("a patch turns any value into any other, as a JSON Patch library reads it", () => {
  let inParts = 0;
  fc.assert(
    fc.property(Value, Value, (before, after) => {
      const patch = sent(patchBetween(before, after));
      inParts += Number(patch.some(({ path }) => path !== ""));
      expect(immutableJSONPatch(sent(before), patch)).toEqual(sent(after));
    }),
    { numRuns: 5000 },
  );
  expect(inParts).toBeGreaterThan(100);
});

test("a patch names only what has changed, and replaces an object that has gained or lost a key", () => {
  const before = { same: [1], list: [1, { a: 1, b: 2 }], gained: { a: 1 }, lost: { a: 1, b: 2 }, "a/b": 1 };
  const after = { same: [1], list: [1, { a: 1, b: 3 }], gained: { a: 1, b: 2 }, lost: { a: 1 }, "a/b": 2 };
  expect(patchBetween(before, after).map(({ path, value }) => [path, value])).toEqual([
    ["/list/1/b", 3],
    ["/gained", { a: 1, b: 2 }],
    ["/lost", { a: 1 }],
    ["/a~1b", 2],
  ]);
});

test("a socket that takes patches gets a whole view first and after a refusal, and nothing twice", () => {
  const error = { code: "internal" };
  const messages = [{ view: null }, { view: { a: 1 } }, { view: { a: 1 } }, { view: { a: 2 } }, { error }, { error }];
  const heard = (reader) =>
    [...messages, { view: { a: 2 } }, { error }]
      .flatMap((message) => new Update(message).textFor(reader) ?? [])
      .map(JSON.parse);
  const step = (path, value) => ({ patch: [{ op: "replace", path, value }] });
  const end = [{ error }, { view: { a: 2 } }, { error }];
  expect(heard({ takesPatches: true })).toEqual([{ view: null }, step("", { a: 1 }), step("/a", 2), ...end]);
  expect(heard({ takesPatches: false })).toEqual([{ view: null }, { view: { a: 1 } }, { view: { a: 2 } }, ...end]);
});

test("sockets that hold different views each get their own patch", () => {
  const update = new Update({ view: { a: 1, b: 1 } });
  const pathsFrom = (held) => JSON.parse(update.textFor({ takesPatches: true, held })).patch.map(({ path }) => path);
  expect([pathsFrom({ a: 0, b: 1 }), pathsFrom({ a: 1, b: 0 })]).toEqual([["/a"], ["/b"]]);
});
