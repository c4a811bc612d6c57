// Assembles a hub: each part is started here, and handed what it uses. Only the command line and tests import this.

import type { Rules } from "../shared/rules/switches.ts";
import { messageOf } from "../shared/words/errors.ts";
import { finishRestore } from "./backup/restore.ts";
import { startBackups } from "./backup/start.ts";
import { Books } from "./books/books.ts";
import { ClubCups } from "./cups/club-cups.ts";
import type { CupLinkOptions } from "./cups/link.ts";
import { startCupLink } from "./cups/link.ts";
import { openRegistry } from "./cups/registry.ts";
import { startBots } from "./features/bots/start.ts";
import { startByHand } from "./features/by-hand/start.ts";
import { Clock, startCalendar } from "./features/calendar/start.ts";
import { startCashBook } from "./features/cash-book/start.ts";
import { startChronicle } from "./features/chronicle/start.ts";
import { startCups } from "./features/cups/start.ts";
import { invitationOf, startDoor } from "./features/door/start.ts";
import { startIdentity } from "./features/identity/start.ts";
import { startImports } from "./features/import/start.ts";
import { startMembers } from "./features/members/start.ts";
import { type NetworkOptions, startNetwork } from "./features/network/start.ts";
import { type Runner, startOnOff } from "./features/on-off/start.ts";
import { startPrices } from "./features/prices/start.ts";
import { startRecords } from "./features/records/start.ts";
import { startSound } from "./features/sound/start.ts";
import { startTournaments } from "./features/tournament/start.ts";
import { startVirtualCups } from "./features/virtual-cups/start.ts";
import { openDataFolder } from "./files/data-folder.ts";
import { Settings } from "./files/settings.ts";
import { Access } from "./http/access.ts";
import { localUrl } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import type { Certificate } from "./http/certificate.ts";
import { Devices } from "./http/devices.ts";
import { guard } from "./http/guards.ts";
import { HostSecret } from "./http/host-secret.ts";
import { Live } from "./http/live.ts";
import { type NameOptions, OwnNames } from "./http/own-names.ts";
import { servePages } from "./http/pages.ts";
import { Router } from "./http/router.ts";
import { pageRoutes } from "./http/routes.ts";
import { listen } from "./http/server.ts";
import { cupHostOf } from "./play/cup-host.ts";
import { Evenings } from "./play/evening/evenings.ts";
import { PlayEvents } from "./play/events.ts";
import { Lobby } from "./play/lobby/lobby.ts";
import { lobbyRoutes } from "./play/lobby/routes.ts";
import { phoneRoutes } from "./play/phones/routes.ts";
import { publishPlay } from "./play/publish.ts";
import { startAutomaticMoves } from "./play/table/automatic-moves.ts";
import { Pace } from "./play/table/pace.ts";
import { tableRoutes } from "./play/table-routes.ts";
import type { Log } from "./runtime/log.ts";
import { createLog } from "./runtime/log.ts";
import { Workers } from "./runtime/workers.ts";
import { openFleet } from "./sim/fleet.ts";

/** The features that a hub can do without. A simulation brings its own cups and needs no sound. */
const EXTRAS = ["virtual-cups", "sound", "records", "bots", "chronicle"] as const;

export interface HubOptions
  extends NetworkOptions,
    NameOptions,
    Pick<CupLinkOptions, "mqttPort" | "discoveryPort" | "brokerUrl" | "brokerCa" | "limits"> {
  /** The data folder. */
  readonly data: string;
  /** The folder of the list of devices, if that is another: a demonstration has the club's. */
  readonly door?: string;
  readonly port: number;
  /** The pages are served on this port as well. */
  readonly https?: Certificate & { readonly port: number };
  readonly runner?: Runner;
  /** The lobby's rules. An open evening keeps its own. */
  readonly rules?: Rules;
  /** Whether this machine plays the jingles too. Without it, the last choice holds. */
  readonly speaker?: boolean;
  /** Fixes the seed of every evening, for simulations and tests. */
  readonly seed?: string;
  /** Scales the pauses that the hub makes for people's sake: 1 at a real table, 0 for none. */
  readonly pace?: number;
  /** By default all of them. */
  readonly features?: readonly (typeof EXTRAS)[number][];
  readonly log?: Log;
}

type Stop = () => void | Promise<void>;

async function assemble(options: HubOptions, stops: Stop[], reopen: () => void) {
  const { data, host, seed, features = EXTRAS, log = createLog() } = options;
  await finishRestore(data);
  const folder = await openDataFolder(data);
  stops.push(folder.release);

  const settings = new Settings(data);
  const devices = new Devices(options.door ?? data, log);
  if (folder.hasNewSecret) devices.forgetHosts();
  const names = new OwnNames(options);
  const access = new Access(new HostSecret(folder.secret, devices.salt), devices, names);
  const app = createApp(log);
  const answer = guard(app, access);
  const router = new Router(app);
  const live = new Live(access, log, names);
  const server = await listen(answer, live, host, options.port);
  stops.push(server.close);
  const { port } = server;
  const { https } = options;
  const secure = https && (await listen(answer, live, host, https.port, { cert: https.cert, key: https.key }));
  if (secure) stops.push(secure.close);
  const network = await startNetwork({ options, settings, server, secure, router, live, log });
  stops.push(network.stop);
  const { address } = network;
  servePages(app);
  pageRoutes(router);

  const events = new PlayEvents(log);
  const clock = new Clock();
  const { now } = clock;
  // A backup takes a while, and a jingle or a replay must not wait for it.
  const workers = new Workers(2);
  const books = new Books(data, now);
  stops.push(
    () => workers.stop(),
    () => books.stop(),
  );
  const evenings = new Evenings({ data, seed, events, now });
  stops.push(() => evenings.stop());
  const lobby = new Lobby(data);
  if (options.rules) lobby.startWith(options.rules, log);

  const registry = openRegistry(data);
  const onStatus = () => events.tell("cups");
  const link = await startCupLink({ ...options, ...cupHostOf(evenings), registry, log, onStatus });
  stops.push(link.close);
  const clubCups = new ClubCups(registry, link, () => whoIs(), now);
  events.on("cups", () => clubCups.look());
  stops.push(() => clubCups.stop());
  const cups = { ...link, statuses: () => clubCups.statuses() };

  publishPlay({ events, evenings, lobby, live, cups, address, invitation: () => invitationOf(access, evenings) });
  events.on("fault", () => evenings.fault && log.error(evenings.fault.message));
  const pace = new Pace(events, options.pace ?? 1, () => lobby.view.pace);
  stops.push(startAutomaticMoves(evenings, events, pace));

  const parts = { data, settings, books, workers, evenings, lobby, events, pace, access, router, live, log, now };
  startOnOff(parts, options.runner);
  stops.push(startCalendar(parts, clock));
  const catalogue = startPrices(parts);
  const { roster, addOwner, addPlayers, noteFounders } = startMembers(parts);
  const billsPosted = startCashBook(parts);
  const whoIs = () => roster.whoIs;
  startIdentity(parts, { whoIs, addOwner });
  startByHand(parts, addPlayers);
  startImports(parts);
  stops.push(startBackups(parts, options.runner?.demo ?? false, reopen));
  const members = () => roster.members;
  const seating = { router, evenings, lobby, members, cups };
  // The evening is closed whatever the books say.
  lobbyRoutes(seating, events, () => billsPosted().then(() => noteFounders().catch((err) => log.warn({ err }))));
  tableRoutes(seating, access, (id) => catalogue.reportable(id));
  startDoor(parts, phoneRoutes(seating, events, live, devices));
  startCups(parts, { whoIs, addOwner }, registry, seating);

  const { tournaments, stop } = startTournaments(parts, registry, members);
  stops.push(stop);
  const extras: Record<(typeof EXTRAS)[number], () => Stop | undefined | Promise<Stop>> = {
    "virtual-cups": async () =>
      startVirtualCups(parts, registry, await openFleet({ registry, link, log, options }, "real")),
    sound: () => startSound(parts, { whoIs, addOwner }, options.speaker),
    records: () => startRecords(parts),
    bots: () => startBots(parts),
    chronicle: () => void startChronicle(parts, registry.get),
  };
  for (const name of features) stops.push((await extras[name]()) ?? (() => {}));

  // The first to stop, or the pages would be shown a hub that is coming apart.
  stops.push(() => live.close());
  server.serve();
  secure?.serve();
  try {
    folder.announce(host, port);
  } catch (error) {
    // On a full disk the hub must still come up, to say so on the display.
    log.warn({ err: error }, "Other commands will not find this hub.");
  }
  return {
    ...{ options, data, log, access, registry, link, lobby, evenings, events, live, tournaments, port },
    ...{ network, books, roster, catalogue },
    secret: folder.secret,
    /** For programs on this machine. */
    url: localUrl(host, port),
    /** For other devices. */
    address,
  };
}

export type Hub = Awaited<ReturnType<typeof assemble>> & { stop(): Promise<void> };

/** Starts a hub, and resumes the evening that its data folder holds. If a part fails, those before it are stopped. */
export async function startHub(options: HubOptions): Promise<Hub> {
  const stops: Stop[] = [];
  async function stopParts(): Promise<void> {
    for (const stopPart of stops.splice(0).reverse()) await stopPart();
  }
  async function start(given: HubOptions) {
    try {
      return await assemble(given, stops, reopen);
    } catch (error) {
      await stopParts();
      throw error;
    }
  }
  let reopening = Promise.resolve();
  /** After a restore every part starts anew, on the same ports. */
  function reopen(): void {
    const { mqttPort = options.mqttPort, discoveryPort = options.discoveryPort } = hub.link;
    reopening = reopening
      .then(stopParts)
      .then(() => start({ ...options, rules: undefined, port: hub.port, mqttPort, discoveryPort }))
      .then((parts) => void Object.assign(hub, parts))
      .catch((error) => hub.log.error(messageOf(error)));
  }
  const hub: Hub = { ...(await start(options)), stop: () => reopening.then(stopParts) };
  return hub;
}
