import "./chronicle.css";
import type { ChronicleView } from "../../../api/chronicle.ts";
import { wasSeen } from "../../../api/chronicle.ts";
import type { Input } from "../../../api/contract.ts";
import { KappTime, Losses, Luck, regularsOf } from "../../chronicle/charts/bars.tsx";
import { Course } from "../../chronicle/charts/course.tsx";
import { Figures, Records } from "../../chronicle/charts/figures.tsx";
import { words } from "../../chronicle/charts/words.ts";
import { ChroniclePage } from "../../chronicle/page.tsx";
import { span } from "../../chronicle/span.tsx";
import { useAsked } from "../../kit/asked.ts";
import { mount } from "../../kit/mount.tsx";
import { Choices } from "./choices.tsx";
import { Cups } from "./cups.tsx";

function Charts({ view, asked }: { view: ChronicleView; asked: Input<"GET /api/chronicle"> }) {
  const { players, course, records, evenings, cups } = view;
  const seen = regularsOf(players.filter(wasSeen)).filter(wasSeen);
  // At a leather table that notes only who lost, the hub sees no throw.
  const throwers = seen.filter(({ throws }) => throws > 0);
  if (!players.some(({ rounds, halvesLost, imported }) => rounds || halvesLost || imported))
    return <p class="card">{words.value.empty}</p>;
  return (
    <div class="charts">
      <Losses players={regularsOf(players)} />
      <Course players={players} course={course} />
      {throwers.length > 0 && <Luck players={throwers} />}
      {throwers.length > 0 && view.pending === 0 && <Choices shown={throwers} span={asked} />}
      <Records
        records={records}
        evenings={evenings}
        linkTo={asked.evening ? undefined : (id) => `/newspaper?evening=${id}`}
      />
      <KappTime players={seen} />
      <Figures players={players} />
      {cups.length > 0 && <Cups cups={cups} />}
    </div>
  );
}

function Chronicle() {
  const { evening, season } = span.value;
  const asked = { evening, season: season === "all" ? undefined : season };
  const { view, refusal } = useAsked("/api/chronicle", asked);
  return (
    <ChroniclePage refusal={refusal} evening={evening}>
      {view && <Charts view={view} asked={asked} />}
    </ChroniclePage>
  );
}

mount(Chronicle, () => words.value.title);
