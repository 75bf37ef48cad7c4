/** A file as the API takes one. */
export async function base64Of(file: Blob) {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
