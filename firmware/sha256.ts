export function sha256(bytes: string): Uint8Array {
  return new Uint8Array(require("crypto").SHA256(bytes));
}
