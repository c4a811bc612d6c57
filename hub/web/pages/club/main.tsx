import { identity } from "../../identity/identity.ts";
import { hubView } from "../../kit/hub/hub-view.ts";
import { mount } from "../../kit/mount.tsx";
import { SettingsPage, usePeople } from "../../settings/page.tsx";
import { words } from "../../settings/words.ts";
import { Looks, OwnWords } from "./looks.tsx";

function ClubPage() {
  const club = identity();
  const people = usePeople();
  const rules = (hubView()?.evening ?? hubView()?.lobby)?.rules;
  return (
    <SettingsPage title={words.value.club}>
      {club && <Looks club={club} people={people} />}
      {club && rules && <OwnWords club={club} rules={rules} />}
    </SettingsPage>
  );
}

mount(ClubPage, () => words.value.club);
