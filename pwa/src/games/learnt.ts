// The tips and lessons that this device need not be offered again.

import { store, stored } from "../state/storage";

export function hasLearnt(topic: string) {
  return Boolean(stored.value.learnt?.includes(topic));
}

export function learn(topic: string) {
  store({ learnt: [...new Set(stored.value.learnt).add(topic)] });
}
