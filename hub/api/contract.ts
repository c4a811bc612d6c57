// Every route and channel of the hub. The hub answers these and the pages call these, so both are checked against them.

import type * as v from "valibot";
import type { Shape } from "./route.ts";
import { BACKUP_ROUTES } from "./routes/backup.ts";
import { BY_HAND_ROUTES } from "./routes/by-hand.ts";
import { CALENDAR_ROUTES } from "./routes/calendar.ts";
import { CASH_ROUTES } from "./routes/cash.ts";
import { CHRONICLE_ROUTES } from "./routes/chronicle.ts";
import { CLUB_ROUTES } from "./routes/club.ts";
import { CUP_ROUTES } from "./routes/cups.ts";
import { DOOR_ROUTES } from "./routes/door.ts";
import { HUB_ROUTES } from "./routes/hub.ts";
import { IDENTITY_ROUTES } from "./routes/identity.ts";
import { IMPORT_ROUTES } from "./routes/import.ts";
import { LOBBY_ROUTES } from "./routes/lobby.ts";
import { NETWORK_ROUTES } from "./routes/network.ts";
import { ON_OFF_ROUTES } from "./routes/on-off.ts";
import { PHONE_ROUTES } from "./routes/phone.ts";
import { RECORD_ROUTES } from "./routes/records.ts";
import { SOUND_ROUTES } from "./routes/sound.ts";
import { TABLE_ROUTES } from "./routes/table.ts";
import { TOURNAMENT_ROUTES } from "./routes/tournament.ts";
import { VIRTUAL_CUP_ROUTES } from "./routes/virtual-cups.ts";

export const CONTRACT = {
  ...DOOR_ROUTES,
  ...HUB_ROUTES,
  ...NETWORK_ROUTES,
  ...ON_OFF_ROUTES,
  ...IDENTITY_ROUTES,
  ...LOBBY_ROUTES,
  ...PHONE_ROUTES,
  ...TABLE_ROUTES,
  ...CUP_ROUTES,
  ...CLUB_ROUTES,
  ...CASH_ROUTES,
  ...BY_HAND_ROUTES,
  ...IMPORT_ROUTES,
  ...BACKUP_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...RECORD_ROUTES,
  ...CHRONICLE_ROUTES,
  ...CALENDAR_ROUTES,
  ...SOUND_ROUTES,
  ...VIRTUAL_CUP_ROUTES,
};

type Contract = typeof CONTRACT;
export type RouteName = keyof Contract;

type After<Name, Prefix extends string> = Name extends `${Prefix}${infer Rest}` ? Rest : never;

export type PostPath = After<RouteName, "POST ">;
export type GetPath = After<RouteName, "GET ">;
export type ChannelName = After<RouteName, "WS /live/">;
export type UploadPath = {
  [Path in PostPath]: Contract[`POST ${Path}`] extends { upload: string } ? Path : never;
}[PostPath];

type Nothing = Record<string, never>;

/** What a caller sends. */
export type Input<Name extends RouteName> = Contract[Name] extends { input: infer Schema extends v.GenericSchema }
  ? v.InferInput<Schema>
  : Nothing;

/** The same once it is checked, with its defaults. */
export type Parsed<Name extends RouteName> = Contract[Name] extends { input: infer Schema extends v.GenericSchema }
  ? v.InferOutput<Schema>
  : Nothing;

export type Result<Name extends RouteName> = Contract[Name] extends { result: Shape<infer Type> } ? Type : Nothing;

/** What a route's handler gives: the result, or nothing where none is declared. */
// biome-ignore lint/suspicious/noConfusingVoidType: It is a return type.
export type Handled<Name extends RouteName> = Contract[Name] extends { result: unknown } ? Result<Name> : void;

export type ViewOf<Channel extends ChannelName> = Result<`WS /live/${Channel}`>;
export type SignalOf<Channel extends ChannelName> = Contract[`WS /live/${Channel}`] extends {
  signal: Shape<infer Type>;
}
  ? Type
  : never;
