import "./guide.css";
import de from "../../../../docs/anleitung.md";
import en from "../../../../docs/guide.md";
import { TopBar } from "../../kit/controls/menu.tsx";
import { wordsIn } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";

const words = wordsIn({
  de: { title: "Anleitung", printGuide: "Anleitung drucken", printCard: "Karte für den Tisch drucken", sections: de },
  en: { title: "Guide", printGuide: "Print the guide", printCard: "Print the card for the table", sections: en },
});

/** The card is the guide's last section. The browser's own Print gives the whole guide again afterwards. */
function printOnly(card: boolean): void {
  document.body.classList.toggle("card-only", card);
  print();
}
addEventListener("afterprint", () => document.body.classList.remove("card-only"));

/** The sections are HTML that the build has made from the manual, so they hold no text of a user. */
function GuidePage() {
  const t = words.value;
  return (
    <main class="page guide">
      <TopBar title={t.title} />
      <div class="row no-print">
        <button type="button" class="primary" onClick={() => printOnly(true)}>
          {t.printCard}
        </button>
        <button type="button" onClick={() => printOnly(false)}>
          {t.printGuide}
        </button>
      </div>
      {t.sections.map((html) => (
        <section key={html} class="card" dangerouslySetInnerHTML={{ __html: html }} />
      ))}
    </main>
  );
}

mount(GuidePage, () => words.value.title);
