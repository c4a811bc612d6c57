/** The names of the `flags` that are set, and those of `more` that are texts, for a `class`. */
export function classes(flags: Record<string, unknown>, ...more: (string | false | undefined)[]): string {
  return [...Object.keys(flags).filter((name) => flags[name]), ...more].filter(Boolean).join(" ");
}
