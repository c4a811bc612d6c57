import { computed, type ReadonlySignal } from "@preact/signals";
import { LANGUAGES, type Language, type Texts } from "../../../shared/words/language.ts";
import { remembered } from "./remembered.ts";

const chosen = remembered("language");

export const language: ReadonlySignal<Language> = computed(() => {
  // The yearbook is set where there is no browser.
  const wishes = [chosen.value ?? "", ...(globalThis.navigator?.languages ?? [])].map((tag) =>
    tag.slice(0, 2).toLowerCase(),
  );
  return wishes.flatMap((wish) => LANGUAGES.filter((known) => known === wish))[0] ?? "en";
});

export function chooseLanguage(choice: Language): void {
  chosen.value = choice;
}

/** A page's words in the current language. The German ones set the shape, so none can be missing in English. */
export function wordsIn<Words>(all: { de: Words; en: NoInfer<Words> }): ReadonlySignal<Words> {
  return computed(() => say(all));
}

export function say<Words>(texts: Texts<Words>): Words {
  return texts[language.value];
}
