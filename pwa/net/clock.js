export { secondsUntil, serverNow, setClock } from "../src/api/clock";
