import { Devices, ProgramKey } from "../../door/devices.tsx";
import { words } from "../../door/words.ts";
import { live } from "../../kit/hub/live.ts";
import { mount } from "../../kit/mount.tsx";
import { WayIn } from "../../network/way-in.tsx";
import { SettingsPage } from "../../settings/page.tsx";

const hub = live("hub").view;

function DevicesPage() {
  return (
    <SettingsPage title={words.value.devices}>
      <Devices />
      <div class="stack">
        {hub.value && <WayIn hub={hub.value} />}
        <ProgramKey />
      </div>
    </SettingsPage>
  );
}

mount(DevicesPage, () => words.value.devices);
