export * from "../src/state/places";
