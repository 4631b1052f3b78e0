// A table on this device has its page at /table/ID like any other, and is told apart by its id.

export const ON_DEVICE = "device-";

export function isOnDevice(tableId: string): boolean {
  return tableId.startsWith(ON_DEVICE);
}
