import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LANGUAGES } from "../../../../shared/words/language.ts";
import { chooseLanguage, language } from "../language.ts";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { IconButton } from "./icon.tsx";

const OWN_NAMES = { de: "Deutsch", en: "English" };

/** From a tournament's table, these pages open for that table. */
const OF_ONE_TABLE = ["/", "/host", "/keypad"];
const place = new URLSearchParams(location.search).get("place");
const table = place === null ? "" : `?${new URLSearchParams({ place })}`;

function LanguageSwitch() {
  return (
    <fieldset class="menu-links" aria-label={words.value.language}>
      {LANGUAGES.map((one) => (
        <button
          key={one}
          type="button"
          lang={one}
          aria-pressed={one === language.value}
          onClick={() => chooseLanguage(one)}
        >
          {OWN_NAMES[one]}
        </button>
      ))}
    </fieldset>
  );
}

/** One button that leads to the language and every page. `children` are the page's own entries. */
export function Menu({ children }: { children?: ComponentChildren }) {
  const open = useSignal(false);
  const t = words.value;
  return (
    <>
      <IconButton icon="menu" label={t.menu} onClick={() => (open.value = true)} />
      {open.value && (
        <Dialog title={t.menu} onClose={() => (open.value = false)}>
          <LanguageSwitch />
          <nav class="menu-links">
            {Object.entries(t.pages).map(([path, name]) => (
              <a key={path} class="button quiet" href={path + (OF_ONE_TABLE.includes(path) ? table : "")}>
                {name}
              </a>
            ))}
          </nav>
          {children}
        </Dialog>
      )}
    </>
  );
}

/** A page's heading, its own buttons, and the menu. */
export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="row top-bar no-print">
      <h1 class="grow">{title}</h1>
      {children}
      <Menu />
    </header>
  );
}
