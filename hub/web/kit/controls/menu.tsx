import "./menu.css";
import type { ComponentChildren } from "preact";
import { LANGUAGES } from "../../../../shared/words/language.ts";
import { StopButton } from "../../on-off/on-off.tsx";
import { HostForm, isHost } from "../hub/host.tsx";
import { chooseLanguage, language, say } from "../language.ts";
import { addressOfTab, doorsFor, isHere, type Place } from "../places.ts";
import { words } from "../words.ts";
import { DialogButton } from "./dialog.tsx";

const OWN_NAMES = { de: "Deutsch", en: "English" };

function LanguageSwitch() {
  return (
    <fieldset class="answers" aria-label={words.value.language}>
      {LANGUAGES.map((one) => (
        <button
          key={one}
          type="button"
          class={one === language.value ? "" : "quiet"}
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

function PlaceLink({ place }: { place: Place }) {
  const { name, tabs } = place;
  const [first] = tabs;
  if (!first) return null;
  return (
    <a class="button place" href={addressOfTab(first, place)} aria-current={tabs.some(isHere) ? "page" : undefined}>
      {say(name)}
      {tabs.length > 1 && <small>{tabs.map((tab) => say(tab.name)).join(", ")}</small>}
    </a>
  );
}

/** One button that leads to every place. `children` are the page's own entries. */
export function Menu({ children }: { children?: ComponentChildren }) {
  const t = words.value;
  return (
    <DialogButton icon="menu" label={t.menu} drawer>
      {doorsFor(isHost.value === true).map(({ name, places }) => (
        <nav key={name.en} class="door" aria-label={say(name)}>
          <h3>{say(name)}</h3>
          {places.map((place) => (
            <PlaceLink key={place.name.en} place={place} />
          ))}
        </nav>
      ))}
      <footer class="stack menu-foot">
        {children}
        <LanguageSwitch />
        {isHost.value ? (
          <StopButton />
        ) : (
          <details>
            <summary>{t.iAmHost}</summary>
            <HostForm />
          </details>
        )}
      </footer>
    </DialogButton>
  );
}

/** A page's heading, its own buttons and the menu. A page that is one tab of a place shows the place and all its tabs. */
export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  const place = doorsFor(isHost.value === true)
    .flatMap(({ places }) => places)
    .find(({ tabs }) => tabs.length > 1 && tabs.some(isHere));
  return (
    <>
      <header class="row top-bar no-print">
        <h1 class="grow">{place ? say(place.name) : title}</h1>
        {children}
        <Menu />
      </header>
      {place && (
        <nav class="tabs no-print" aria-label={say(place.name)}>
          {place.tabs.map((tab) => (
            <a
              key={tab.path}
              href={addressOfTab(tab, place)}
              aria-current={isHere(tab) ? "page" : undefined}
              // The page may have changed its address since.
              onClick={({ currentTarget }) => (currentTarget.href = addressOfTab(tab, place))}
            >
              {say(tab.name)}
            </a>
          ))}
        </nav>
      )}
    </>
  );
}
