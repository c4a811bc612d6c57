import "./sign.css";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Portrait } from "../../../scene/portrait.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { useSign } from "../../../scene/use-sign.ts";

/** The enamel sign for a big moment. It leaves the seats and the call for the next throw in sight. */
export function Sign({ scene }: { scene: Scene }) {
  const sign = useSign(scene);
  if (!sign) return null;
  return (
    <div class={`sign sign-${sign.kind}`} key={sign.entry} role="status">
      <Portrait scene={scene} player={sign.player} mood={sign.lost ? "worried" : "glad"} />
      <Fit class="lettering">
        <h2>{sign.title}</h2>
        <p>{sign.text}</p>
      </Fit>
    </div>
  );
}
