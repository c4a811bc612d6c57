import { DISCOVERY_PORT } from "../../shared/cup/protocol.ts";
import { MQTT_PORT } from "../cups/broker/address.ts";
import { portNumber } from "./options.ts";

export interface NetworkFlags {
  host: string;
  port: number;
  mqttPort: number;
  discoveryPort: number;
  broker?: string;
  brokerCa?: string;
}

/** Where a hub listens, and which broker it uses. */
export const NETWORK_OPTIONS = {
  "--host <address>": { de: "die Adresse, an der er lauscht", en: "the address to listen on", default: "0.0.0.0" },
  "--port <port>": {
    de: "der Port der Anzeige und der anderen Seiten",
    en: "the port of the display and the other pages",
    parse: portNumber,
    default: 8080,
  },
  "--mqtt-port <port>": {
    de: "der Port, an dem sich Becher anmelden",
    en: "the port at which cups log in",
    parse: portNumber,
    default: MQTT_PORT,
  },
  "--discovery-port <port>": {
    de: "der UDP-Port, an dem Becher nach dem Hub fragen",
    en: "the UDP port at which cups ask for the hub",
    parse: portNumber,
    default: DISCOVERY_PORT,
  },
  "--broker <url>": {
    de: "diesen MQTT-Broker statt des eingebauten nehmen",
    en: "use this MQTT broker instead of the built-in one",
    env: "KNOBEL_BROKER",
  },
  "--broker-ca <file>": {
    de: "das Zertifikat der Stelle, die das des Brokers signiert hat",
    en: "the certificate of the authority that signed that broker's",
  },
};
