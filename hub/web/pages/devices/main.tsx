import { Devices, ProgramKey } from "../../door/devices.tsx";
import { words } from "../../door/words.ts";
import { hubView } from "../../kit/hub/hub-view.ts";
import { mount } from "../../kit/mount.tsx";
import { WayIn } from "../../network/way-in.tsx";
import { SettingsPage } from "../../settings/page.tsx";

function DevicesPage() {
  const hub = hubView();
  return (
    <SettingsPage title={words.value.devices}>
      <Devices />
      <div class="stack">
        {hub && <WayIn hub={hub} />}
        <ProgramKey />
      </div>
    </SettingsPage>
  );
}

mount(DevicesPage, () => words.value.devices);
