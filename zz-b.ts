import { chanceToEscape } from "./test/shared/odds/brute-force.ts";
import { PRESETS } from "./shared/rules/presets.ts";
console.log(chanceToEscape(PRESETS.dementia,2,[{held:[1],thrown:[1,4],throws:2}],{held:[],thrown:null,throws:1},0))
