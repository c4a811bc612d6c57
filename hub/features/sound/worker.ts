import { serveJobs } from "../../runtime/workers.ts";
import { wavOf } from "./wav.ts";

export const JOBS = { wavOf };

export default serveJobs(JOBS);
