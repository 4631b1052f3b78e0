// SHA-256 (FIPS 180-4), because browsers withhold `crypto.subtle` from pages on plain HTTP.

const BLOCK_BYTES = 64;
const ROUNDS = 64;

const PRIMES = firstPrimes(ROUNDS);
const INITIAL_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = pad(message);
  let hash = INITIAL_HASH;
  for (let offset = 0; offset < padded.byteLength; offset += BLOCK_BYTES) {
    hash = compress(hash, schedule(padded, offset));
  }
  const digest = new DataView(new ArrayBuffer(32));
  for (const [index, word] of hash.entries()) digest.setUint32(index * 4, word);
  return new Uint8Array(digest.buffer);
}

/** @param {Uint8Array} message */
function pad(message) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const padded = new DataView(bytes.buffer);
  padded.setBigUint64(bytes.length - 8, BigInt(message.length * 8));
  return padded;
}

/**
 * @param {DataView} padded
 * @param {number} offset
 */
function schedule(padded, offset) {
  const words = new Uint32Array(ROUNDS);
  for (let i = 0; i < 16; i++) words[i] = padded.getUint32(offset + i * 4);
  for (let i = 16; i < ROUNDS; i++) {
    const sigma0 = rotate(words[i - 15], 7) ^ rotate(words[i - 15], 18) ^ (words[i - 15] >>> 3);
    const sigma1 = rotate(words[i - 2], 17) ^ rotate(words[i - 2], 19) ^ (words[i - 2] >>> 10);
    words[i] = words[i - 16] + sigma0 + words[i - 7] + sigma1;
  }
  return words;
}

/**
 * @param {number[]} hash
 * @param {Uint32Array} words
 */
function compress(hash, words) {
  let state = hash;
  for (let i = 0; i < ROUNDS; i++) {
    const [a, b, c, d, e, f, g, h] = state;
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[i] + words[i];
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    state = [(t1 + t2) >>> 0, a, b, c, (d + t1) >>> 0, e, f, g];
  }
  return state.map((word, index) => (word + hash[index]) >>> 0);
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} root */
function fractionBits(root) {
  return Math.floor((root % 1) * 2 ** 32);
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}
