import { serveJobs } from "../../runtime/workers.ts";
import { parseBank, transferCode } from "./transfer.ts";

export const JOBS = { parseBank, transferCode };

export default serveJobs(JOBS);
