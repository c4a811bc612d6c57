import "./page.css";
import type { VirtualCupView } from "../../../api/virtual-cups.ts";
import { VirtualCup } from "../../cup/cup.tsx";
import { useCupInHand, useHostsCups } from "../../cup/dock.tsx";
import { useKeys } from "../../cup/keys.ts";
import { words } from "../../cup/words.ts";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { invitationTo, QrCode } from "../../kit/controls/qr-code.tsx";
import { useOpened } from "../../kit/controls/use-opened.ts";
import { HostOnly } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { useLive } from "../../kit/hub/live.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";

/** The link stays in the address bar, so that a reload or a bookmark finds the cup again. */
const link = new URLSearchParams(location.hash.slice(1));
addEventListener("hashchange", () => location.reload());

function LinkedCup() {
  const { view, refusal } = useLive("virtual-cups", { cup: link.get("cup") ?? "", token: link.get("token") ?? "" });
  const cup = refusal.value ? undefined : view.value?.[0];
  useKeys(cup);
  return (
    <div class="cup-alone">
      {cup && <VirtualCup cup={cup} keys />}
      {refusal.value && <p class="card">{say(refusal.value)}</p>}
    </div>
  );
}

function Invitation({ cup, onClose }: { cup: VirtualCupView; onClose(): void }) {
  const t = words.value;
  const hub = hubView();
  const url = hub && invitationTo(`/cup#cup=${cup.id}&token=${cup.token}`, hub);
  return (
    <Dialog title={t.lendTitle(cup.player ?? cup.name)} class="cup-invitation" onClose={onClose}>
      <p>{t.lendHelp}</p>
      {url && <QrCode text={url} label={t.link} />}
      {url && <a href={url}>{t.link}</a>}
    </Dialog>
  );
}

function Shelf() {
  const t = words.value;
  const cups = useHostsCups();
  const inHand = useCupInHand(cups ?? []);
  const [invited, invite] = useOpened(cups ?? [], ({ id }) => id);
  if (cups?.length === 0) {
    return (
      <section class="card stack">
        <p>{t.none}</p>
        <LinkButton label={t.toTable} class="primary" href="/" />
      </section>
    );
  }
  return (
    <div class="cup-shelf">
      {cups?.map((cup) => (
        <div key={cup.id} class={cup === inHand ? "stack in-hand" : "stack"}>
          <VirtualCup cup={cup} keys={cup === inHand} />
          <Button icon="phone" label={cup.lent ? t.lent : t.lend} class="quiet" onClick={() => invite(cup.id)} />
        </div>
      ))}
      {invited && <Invitation cup={invited} onClose={() => invite(undefined)} />}
    </div>
  );
}

const title = () => (link.has("token") ? words.value.one : words.value.title);

function Page() {
  return (
    <main class="page stack cup-page">
      <TopBar title={title()} />
      {link.has("token") ? (
        <LinkedCup />
      ) : (
        <HostOnly>
          <Shelf />
        </HostOnly>
      )}
    </main>
  );
}

mount(Page, title);
stayAwake();
