/** @import { Attributes, Avatar, Seat } from "../../types.js" */
import { svg } from "../../lib/dom.js";
import { faceOf } from "../../src/ui/avatars/faces";

export { AVATARS } from "../../src/ui/avatars/faces";

/** @type {(seat: Partial<Seat>, attributes?: Attributes) => SVGElement | null} */
export const face = (seat, attributes) => {
  const id = faceOf(seat);
  return id ? svg("svg", { "aria-hidden": true, ...attributes }, svg("use", { href: `#${id}` })) : null;
};

/** @param {Avatar} avatar */
export const avatarPicture = (avatar) => face({ avatar });

export const botName = (/** @type {unknown} */ _) => "Pixel";
