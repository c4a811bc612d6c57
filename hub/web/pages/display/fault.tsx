import "./fault.css";
import type { HubView } from "../../../api/hub.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { post } from "../../kit/hub/request.ts";
import { say, wordsIn } from "../../kit/language.ts";

const words = wordsIn({
  de: {
    stopped: "Das Spiel ist angehalten",
    close: "Abend abschließen, wie er gespielt wurde",
    setAside: "Abend beiseitelegen und neu anfangen",
    setAsideSure: "Seine Spiele und Strafen kommen dann in keine Kasse und keine Chronik. Die Datei bleibt erhalten.",
  },
  en: {
    stopped: "Play has stopped",
    close: "Close the evening as it was played",
    setAside: "Set the evening aside and start afresh",
    setAsideSure: "Its games and fines then go onto no tab and into no chronicle. The file is kept.",
  },
});

export function Fault({ fault }: { fault: NonNullable<HubView["fault"]> }) {
  return (
    <div class="fault">
      <div class="card stack" role="alert">
        <h2>{words.value.stopped}</h2>
        <p>{say(fault.texts)}</p>
        {fault.code === "damaged" && (
          <HostOnly>
            {fault.closable && (
              <Button label={words.value.close} class="primary" onClick={() => post("/api/evening/close", {})} />
            )}
            <Sure
              class="danger"
              label={words.value.setAside}
              question={words.value.setAsideSure}
              onYes={() => post("/api/evening/set-aside", {})}
            />
          </HostOnly>
        )}
      </div>
    </div>
  );
}
