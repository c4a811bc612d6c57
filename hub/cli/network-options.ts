import { type Command, Option } from "commander";
import { DISCOVERY_PORT } from "../../shared/cup/protocol.ts";
import { MQTT_PORT } from "../cups/broker/address.ts";
import { say } from "./language.ts";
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
export function networkOptions(command: Command): Command {
  return command
    .option(
      "--host <address>",
      say({ de: "die Adresse, an der er lauscht", en: "the address to listen on" }),
      "0.0.0.0",
    )
    .option(
      "--port <port>",
      say({ de: "der Port der Anzeige und der anderen Seiten", en: "the port of the display and the other pages" }),
      portNumber,
      8080,
    )
    .option(
      "--mqtt-port <port>",
      say({ de: "der Port, an dem sich Becher anmelden", en: "the port at which cups log in" }),
      portNumber,
      MQTT_PORT,
    )
    .option(
      "--discovery-port <port>",
      say({ de: "der UDP-Port, an dem Becher nach dem Hub fragen", en: "the UDP port at which cups ask for the hub" }),
      portNumber,
      DISCOVERY_PORT,
    )
    .addOption(
      new Option(
        "--broker <url>",
        say({
          de: "diesen MQTT-Broker statt des eingebauten nehmen",
          en: "use this MQTT broker instead of the built-in one",
        }),
      ).env("KNOBEL_BROKER"),
    )
    .option(
      "--broker-ca <file>",
      say({
        de: "das Zertifikat der Stelle, die das des Brokers signiert hat",
        en: "the certificate of the authority that signed that broker's",
      }),
    );
}
