import { fileURLToPath } from "node:url";
import { compile } from "../../../firmware/build/compile.ts";

export const SAMPLE_PRINTS = '[42,[0,3,6],"own,aa,bundefined","none",5,{"xy":8}]';

export const compileSample = () => compile(fileURLToPath(new URL("sample.ts", import.meta.url)));
