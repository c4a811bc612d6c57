import { useRef } from "preact/hooks";
import { PUBLISHED_AT, PUBLISHED_FILES } from "../../../../shared/flash/espruino-files.ts";
import { busy, terminal } from "../../cable/bench.ts";
import { hasWebSerial, noSerial } from "../../cable/serial.ts";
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
        <button type="button" onClick={connect}>
          {t.again}
        </button>
        <button type="button" class="quiet" onClick={startOver}>
          {t.otherPort}
        </button>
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
      <button type="button" class="primary big" onClick={() => prepare([...(files.current?.files ?? [])])}>
        {t.prepare}
      </button>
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
      <button type="button" class="primary big" disabled={busy.value} onClick={connect}>
        {busy.value ? t.connecting : t.connect}
      </button>
    </>
  );
}
