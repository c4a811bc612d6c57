import type { HubView } from "../../../../api/hub.ts";
import "./board.css";
import "./corner.css";
import "./stock.css";
import type { ComponentChildren } from "preact";
import { Fit } from "../../../kit/controls/fit.tsx";
import { InvitationCode } from "../../../kit/controls/qr-code.tsx";
import { EscapeOdds } from "../../../odds/escape-odds.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { Now } from "./now.tsx";
import { Discards, Pile } from "./piles.tsx";
import { Sign } from "./sign.tsx";
import { Slips } from "./slips.tsx";
import { Stakes } from "./stakes.tsx";
import { Verdict } from "./verdict.tsx";
import { words } from "./words.ts";

/** The beer mat with the code for latecomers. */
export function JoinCode({ hub }: { hub: HubView }) {
  return (
    <a class="join card" href="/phone">
      <InvitationCode hub={hub} path="/phone" label={words.value.joinCode} />
      {words.value.join}
    </a>
  );
}

/** The slips, or else the code. */
export function Corner({ scene, hub }: { scene: Scene; hub: HubView }) {
  return (
    <>
      <Slips scene={scene} />
      <JoinCode hub={hub} />
    </>
  );
}

/** The middle of the table: the stock, the chalkboard, and whatever else lies there. */
export function Middle({ scene, stock, children }: { scene: Scene; stock: number; children: ComponentChildren }) {
  const t = words.value;
  const { table, voice } = scene;
  const { discarded, rules } = table.position;
  return (
    <div class="middle">
      <div class="stock">
        <h2>{t.stock}</h2>
        <Pile count={stock} voice={voice} />
        {rules.emptyStock === "discard" && <Discards count={discarded} label={t.discarded(discarded)} />}
      </div>
      <div class="board slate">
        <Now scene={scene} />
        {table.showOdds && (
          <Fit class="odds">
            <EscapeOdds table={table} />
          </Fit>
        )}
        <div class="past">
          <Verdict scene={scene} />
          <Stakes scene={scene} />
          <Sign scene={scene} />
        </div>
      </div>
      {children}
    </div>
  );
}
