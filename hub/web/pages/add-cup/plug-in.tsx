import { useRef } from "preact/hooks";
import { PUBLISHED_AT, PUBLISHED_FILES } from "../../../../shared/flash/espruino-files.ts";
import { busy, terminal } from "../../cable/bench.ts";
import { hasWebSerial, noSerial } from "../../cable/serial.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Progress, progress } from "./progress.tsx";
import { connect, needsFiles, prepare, startOver } from "./steps.ts";
import { words } from "./words.ts";

/** The port is open, and nothing on it can be a cup yet. */
function NewBoard() {
  const t = words.value;
  const files = useRef<HTMLInputElement>(null);
  return (
    <>
      <p>{t.isAsleep}</p>
      <div class="row">
        <Button label={t.again} onClick={connect} />
        <Button label={t.otherPort} class="quiet" onClick={startOver} />
      </div>
      <p>{t.isNew}</p>
      {needsFiles.value && (
        <>
          <p>{t.download}</p>
          <p class="row">
            {PUBLISHED_FILES.map((name) => (
              <a key={name} href={PUBLISHED_AT + name} target="_blank" rel="noreferrer">
                {name}
              </a>
            ))}
          </p>
          <label class="field">
            {t.choose}
            <input type="file" multiple accept=".bin,.zip" ref={files} />
          </label>
        </>
      )}
      <Button label={t.prepare} class="primary big" onClick={() => prepare([...(files.current?.files ?? [])])} />
    </>
  );
}

export function PlugIn() {
  const t = words.value;
  if (!hasWebSerial) return <p>{noSerial.value}</p>;
  if (progress.value !== undefined) return <Progress label={t.preparing} />;
  if (terminal.value && !busy.value) return <NewBoard />;
  return (
    <>
      <p>{t.plugIn}</p>
      <Button
        label={busy.value ? t.connecting : t.connect}
        class="primary big"
        disabled={busy.value}
        onClick={connect}
      />
    </>
  );
}
