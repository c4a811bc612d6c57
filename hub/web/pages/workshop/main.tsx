import "./workshop.css";
import { SelfTest } from "../../cable/self-test.tsx";
import { TroubleNote } from "../../cable/trouble-note.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { mount } from "../../kit/mount.tsx";
import { Connection } from "./connection.tsx";
import { Motion } from "./plot.tsx";
import { Readings } from "./readings.tsx";
import { words } from "./words.ts";

function Workshop() {
  const t = words.value;
  return (
    <main class="page workshop">
      <TopBar title={t.title} />
      <Connection />
      <TroubleNote />
      <Motion />
      <section class="card stack">
        <h2>{t.selfTest}</h2>
        <SelfTest figures />
      </section>
      <Readings />
    </main>
  );
}

mount(Workshop, () => words.value.title);
