import { post } from "../../../kit/request.ts";

let last: Promise<unknown> = Promise.resolve();

/** Sends the lobby's commands one after another, so that names typed quickly are seated in that order. */
export function command(path: string, body?: object): Promise<boolean> {
  const done = last.then(() => post(`/api/${path}`, body)).then((answer) => answer !== undefined);
  last = done;
  return done;
}
