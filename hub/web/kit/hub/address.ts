import type { GetPath, Input } from "../../../api/contract.ts";

/** A path with its `:names` filled in from `input`, and what is left of that. */
export function fill(pattern: string, input: unknown): [path: string, rest: object] {
  const rest: Record<string, unknown> = Object.assign({}, input);
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => {
    const value = String(rest[name]);
    delete rest[name];
    return encodeURIComponent(value);
  });
  return [path, rest];
}

export function withQuery(path: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** For a link or an image. */
export function addressOf<Path extends GetPath>(path: Path, input: Input<`GET ${Path}`>): string {
  return withQuery(...fill(path, input));
}
