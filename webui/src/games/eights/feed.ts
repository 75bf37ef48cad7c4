export { updates } from "./game";
export { pacing } from "./pacing";
