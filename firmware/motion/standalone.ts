// The entry of dist/firmware/motion.js, an ES module: the cup's own detector for `knobel motion` and the workshop page.
export { createDetector, LIFT, MOVING, REST, SHAKE, SHAKEN, SHAKING, SLAM } from "./detector.ts";
