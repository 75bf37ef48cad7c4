export { keepUp, updates } from "./game";
export { pacing } from "./pacing";
