import { launch, printed } from "./engine.ts";

/** An X server for the length of a test. Gives the value of DISPLAY. */
export async function virtualScreen(): Promise<string> {
  const server = launch("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "2000x1200x24"]);
  return `:${await printed(server, /^(\d+)\n/m)}`;
}
