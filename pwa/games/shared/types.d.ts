import "../../types.js";

declare module "../../types.js" {
  interface BoardContext {
    /** A lesson does its own explaining, so the board gives no tips. */
    teaching?: boolean;
  }

  interface Stored {
    /** The tips and lessons that this device has been offered. */
    learnt?: string[];
  }
}
