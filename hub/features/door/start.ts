import type { DeviceLine } from "../../api/door.ts";
import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import { parseName } from "../../domain/names.ts";
import type { Access, Caller } from "../../http/access.ts";
import type { AdmittedDevice } from "../../http/devices.ts";
import { ByAddress } from "../../http/rate.ts";
import { idOf, isSame, newToken } from "../../http/tokens.ts";
import type { Parts } from "../../parts.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { Phones } from "../../play/phones/routes.ts";
import { makeOf, Visitors } from "./visitors.ts";

/** What the table's code carries. Each evening that closes makes it another. It is short, for a code that scans from afar. */
export function invitationOf({ secret, devices }: Access, evenings: Evenings): string {
  return secret.token(`invitation ${devices.lock} ${evenings.closedIds().at(-1)}`).slice(0, 16);
}

/** The ways in: the table's code, the host's tap, the host's secret and a program's key. And the way out. */
export function startDoor({ access, evenings, events, router, live, now }: Parts, { seats, takeBack }: Phones): void {
  const { devices, proofs, secret } = access;
  const visitors = new Visitors();
  const invited = new ByAddress(() => ({ invitation: "", count: 0 }));
  const time = () => new Date(now()).toISOString();
  devices.begin(
    seats.everyone().flatMap(({ person }) => person.phone ?? []),
    time(),
  );

  // The last evening alone would come back with an older backup.
  events.on("evening", () => evenings.current || devices.renewLock());

  const admit = (id: string, label: string, key?: string) => devices.admit({ id, label, since: time() }, key);

  function deviceOf({ device }: Caller): string {
    if (device === null) throw refuse("noCookie");
    return device;
  }

  function useUpShare({ address }: Caller, invitation: string): void {
    const share = invited.get(address);
    if (share.invitation !== invitation) Object.assign(share, { invitation, count: 0 });
    if (++share.count > LIMITS.invitedPerAddress) throw refuse("doorCrowded");
  }

  live.channel("door", (_query, caller) => {
    const id = deviceOf(caller);
    const seated = devices.get(caller.phone);
    if (seated && !devices.get(id)) devices.rename(seated, { id, label: makeOf(caller) });
    const view = () => {
      const isIn = devices.get(id) !== undefined;
      return { isIn, code: (!isIn && visitors.all.find((one) => one.id === id)?.code) || null };
    };
    return { key: id, view, close: visitors.arrive(id, caller) };
  });

  router.post("/api/door/enter", ({ invitation }, caller) => {
    const id = deviceOf(caller);
    if (devices.get(id)) return;
    if (!isSame(invitation, invitationOf(access, evenings))) throw refuse("oldInvitation");
    useUpShare(caller, invitation);
    admit(id, makeOf(caller));
  });

  router.get("/api/door", () => proofs.challenge);

  router.post("/api/door/host", ({ publicKey, secret: sealed }, caller) => {
    const id = deviceOf(caller);
    const key = proofs.agree(publicKey, sealed, (typed) => secret.check(caller.address, typed));
    admit(id, makeOf(caller), key);
  });

  const lineOf = ({ id, label, since, keys, phones }: AdmittedDevice): DeviceLine => ({
    ...{ id, label, since, isHost: keys.length > 0 },
    players: phones.flatMap((phone) => seats.of(phone)?.person ?? []).map(({ name, shown }) => shown ?? name),
  });

  live.channel("devices", (_query, { device }) => ({
    key: device ?? "",
    view: () => ({
      waiting: visitors.all.filter(({ id }) => !devices.get(id)),
      devices: devices.all.map(lineOf).reverse(),
      own: device,
    }),
  }));

  router.post("/api/door/admit", ({ id, admit: isWelcome }) => {
    const visitor = visitors.all.find((one) => one.id === id);
    if (!visitor) throw refuse("unknownDevice");
    if (isWelcome) admit(id, visitor.label);
    else visitors.turnAway(id);
  });

  // The device goes last, so that a step which fails can be tried again.
  router.post("/api/door/put-out", ({ id }) => {
    const device = devices.get(id);
    if (!device) throw refuse("unknownDevice");
    for (const table of evenings.current?.tables ?? []) {
      const reported = table.state.fines.filter(({ by, ruling }) => by === id && ruling === "upheld");
      for (const fine of reported) table.act({ type: "pardon", fine: fine.id });
    }
    for (const phone of device.phones) takeBack(phone);
    devices.putOut(device);
    live.hangUp((caller) => caller.device === id || device.phones.includes(caller.phone ?? ""));
  });

  router.post("/api/door/key", ({ name: typed }) => {
    const [name, key] = [parseName(typed, []), newToken()];
    admit(idOf(key), name);
    return { key };
  });
}
