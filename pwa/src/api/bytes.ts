import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 128 random bits. Unlike `crypto.randomUUID`, this works on plain HTTP. */
export function randomHex(): string {
  return bytesToHex(randomBytes(16));
}

export function fromBase64Url(text: string) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
