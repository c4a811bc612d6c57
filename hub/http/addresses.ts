// Which of this machine's addresses a phone can reach. Nothing is sent to find out, since a pub has no internet.

import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { ifPossible } from "../files/safe-write.ts";

export type Interfaces = ReturnType<typeof networkInterfaces>;

export interface Address {
  /** The system's name for the interface. */
  readonly network: string;
  readonly ip: string;
}

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vboxnet|vmnet|vnic|lx[cd]br|cni|podman|tun|tap|utun|ppp|wg|zt|ham|bridge)|tailscale|zerotier|virtual|vmware|hyper-v|wsl|vpn|wireguard|hamachi|nordlynx|bluetooth/i;
/** VirtualBox, Hyper-V, VMware, Parallels, Docker, libvirt, and a tunnel's none. Windows may call any of them "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:15:5d|00:50:56|00:1c:42|02:42|52:54:00|00:00:00:00:00:00)/i;

/** Each sign that an address has counts for it or against it. */
const SIGNS: readonly [points: number, has: (network: string, info: NetworkInterfaceInfo) => boolean][] = [
  [-100, (network) => VIRTUAL_NAME.test(network)],
  // No router has answered.
  [-80, (_, { address }) => address.startsWith("169.254.")],
  // Tailscale's range, and VirtualBox's.
  [-50, (_, { address }) => /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.168\.56)\./.test(address)],
  [-50, (_, { netmask }) => netmask === "255.255.255.255"],
  [-40, (_, { mac }) => VIRTUAL_MAC.test(mac)],
  [20, (network) => /^(wl|wi-?fi|en0$)/i.test(network)],
  [5, (_, { address }) => /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(address)],
  // A machine gives itself the first number on a network of its own making.
  [-8, (_, { address }) => address.endsWith(".1")],
];

export function listensEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Some sandboxes and phones forbid the question. */
export const machineInterfaces = (): Interfaces => ifPossible(networkInterfaces) ?? {};

/** Where other devices find a server that listens on `host`, the likeliest first. */
export function addressesOf(host: string, interfaces = machineInterfaces()): Address[] {
  if (!listensEverywhere(host)) return [{ network: "--host", ip: host }];
  return Object.entries(interfaces)
    .flatMap(([network, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map((info) => {
          const points = SIGNS.reduce((sum, [points, has]) => sum + (has(network, info) ? points : 0), 0);
          return { network, ip: info.address, points };
        }),
    )
    .sort((a, b) => b.points - a.points)
    .map(({ network, ip }) => ({ network, ip }));
}

export function urlOf(name: string, port: number, scheme = "http"): string {
  return `${scheme}://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** For programs on this machine. */
export function localUrl(host: string, port: number): string {
  return urlOf(listensEverywhere(host) ? "127.0.0.1" : host, port);
}
