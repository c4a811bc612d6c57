import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { allAccounts, eventsTopic, lightsAccount } from "../../cups/broker/accounts.ts";
import { mosquittoFolder, writeMosquittoFiles } from "../../cups/broker/mosquitto.ts";
import { openRegistry, readRegistry } from "../../cups/registry.ts";
import { tell } from "../language.ts";
import { DATA_OPTION, JSON_OPTION, takes } from "../options.ts";

interface Options {
  data: string;
  also?: string[];
  out?: string;
  json?: boolean;
}

function otherHub(dataDir: string) {
  const registry = readRegistry(dataDir);
  if (!registry)
    throw new Refused({
      de: `${dataDir} ist kein Datenordner eines Hubs: Dort fehlt cups.json.`,
      en: `${dataDir} is not a hub's data folder: it has no cups.json.`,
    });
  return registry;
}

function writeFiles({ data, also = [], out = mosquittoFolder(data), json }: Options): void {
  const others = also.map(otherHub);
  const own = openRegistry(data);
  const hubs = new Map([{ ...own, cups: own.list() }, ...others].map((hub) => [hub.hub, allAccounts(hub, hub.cups)]));
  const files = writeMosquittoFiles(out, [...hubs.values()].flat());
  if (json) console.log(JSON.stringify(files));
  else console.log(`password_file ${files.passwordFile}\nacl_file ${files.aclFile}`);
  tell({
    de: "Leg sie dorthin, wo Mosquitto sie liest, und dann: sudo systemctl reload mosquitto",
    en: "Put them where Mosquitto reads them, and run: sudo systemctl reload mosquitto",
  });
}

function printLights({ data, json }: Options): void {
  const registry = openRegistry(data);
  const { user, password } = lightsAccount(registry);
  const topic = eventsTopic(registry.hub);
  console.log(
    json ? JSON.stringify({ user, password, topic }) : `user      ${user}\npassword  ${password}\ntopic     ${topic}`,
  );
}

export function define(command: Command): void {
  takes(command, {
    ...DATA_OPTION,
    "--also <dir...>": {
      de: "die Datenordner anderer Hubs am selben Broker",
      en: "the data folders of other hubs that share the broker",
    },
    "--out <dir>": {
      de: "wohin die Dateien kommen (sonst: mosquitto/ im Datenordner)",
      en: "where the files go (default: mosquitto/ in the data folder)",
    },
    "--lights": {
      de: "nichts schreiben; Zugang und Topic für das Licht der Kneipe ausgeben",
      en: "write nothing; print the login and topic with which the pub's lights hear the game",
    },
    ...JSON_OPTION,
  }).action((options: Options & { lights?: boolean }) => (options.lights ? printLights : writeFiles)(options));
}
