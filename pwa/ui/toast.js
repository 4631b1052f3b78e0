import { keepClear as keep } from "../src/ui/keep-clear";

export { announce, clearAnnouncements, complain, explain, toast } from "../src/ui/toast";

/** @type {<Part extends Element>(element: Part) => Part} */
export const keepClear = (element) => {
  keep(element);
  return element;
};
