import { REPORT_PREFIX, type Report, type StatusReport } from "../shared/cup/console.ts";
import { batteryMv } from "./board/battery.ts";
import { showLamps } from "./board/lamps.ts";
import { runMotor } from "./board/motor.ts";
import { worstTickMs } from "./clock.ts";
import { takeOver } from "./guest.ts";
import { restarts } from "./healing.ts";
import { linkState } from "./link/link.ts";
import { wifiFault } from "./link/wifi.ts";
import { loadPart, type ServiceHost, type ServicePart } from "./parts/parts.ts";
import { markUsed } from "./power.ts";
import { listenToSamples, motionState, sensorFault } from "./senses.ts";

function report(message: Report): void {
  print(REPORT_PREFIX + JSON.stringify(message));
}

function status(): StatusReport {
  return {
    t: "status",
    id: BUILD_ID,
    link: linkState(),
    wifiFault: wifiFault,
    batteryMv: batteryMv,
    restarts: restarts,
    fault: sensorFault ? "sensor" : "",
    worstTickMs: Math.round(worstTickMs),
    freeVariables: process.memory(false).free,
  };
}

export function openConsole(): void {
  const host = (): ServiceHost => ({
    status: status,
    report: report,
    listenToSamples: listenToSamples,
    motionState: () => motionState,
    showLamps: showLamps,
    runMotor: runMotor,
    takeOver: (next) => {
      markUsed();
      takeOver(next);
    },
  });
  global.knobel = {
    id: BUILD_ID,
    status: () => report(status()),
    selfTest: () => (loadPart("service.js") as ServicePart).selfTest(host()),
    stream: (on) => (loadPart("service.js") as ServicePart).stream(host(), on),
  };
}
