import { Refused } from "../words/refused.ts";

/** The board has no Espruino, or none that suits. Installing one is the cure. */
export class NeedsEspruino extends Refused {}
