import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { base64Of } from "../../../api/base64";
import { send } from "../../../api/client";
import { graphql } from "../../../api/graphql";
import { passphrase } from "../../../api/server";
import { fetchPicture } from "./pictures";

const AddPicture = graphql(
  `mutation AddPicture($base64: String!, $passphrase: String, $roomId: ID) {
    addPicture(base64: $base64, passphrase: $passphrase, roomId: $roomId)
  }`,
);

/** The longest side that the server keeps, and a size that none of its files reaches. */
const keptSide = 720;
const keptBytes = 2 ** 20;

/** The fault is with this one file. */
export class NoPicture extends Error {}

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** A picture's id is the start of its hash. */
async function isFromThisServer(file: Blob) {
  if (file.size > keptBytes) return false;
  const id = bytesToHex(sha256(await bytesOf(file))).slice(0, 32);
  return (await fetchPicture(id)) !== null;
}

/** It halves at most in one step, since a browser skips pixels in a greater one. */
function shrink(from: ImageBitmap | HTMLCanvasElement): CanvasRenderingContext2D {
  const scale = Math.min(1, keptSide / Math.max(from.width, from.height));
  const step = Math.max(scale, 0.5);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(from.width * step));
  canvas.height = Math.max(1, Math.round(from.height * step));
  const drawing = canvas.getContext("2d");
  if (!drawing) throw new NoPicture(t`this picture is too large for this device`);
  drawing.drawImage(from, 0, 0, canvas.width, canvas.height);
  // Safari is slow to free a canvas, and allows only so many pixels in all.
  if ("close" in from) from.close();
  else from.width = 0;
  return step === scale ? drawing : shrink(canvas);
}

async function redraw(file: Blob): Promise<Blob> {
  // A bitmap comes the way up that the camera was held.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new NoPicture(t`that is not a JPEG, PNG, GIF or WebP picture, or it is damaged`);
  });
  const drawing = shrink(bitmap);
  const { canvas } = drawing;
  const clear = drawing.getImageData(0, 0, canvas.width, canvas.height).data.some((v, i) => i % 4 === 3 && v < 255);
  const small = await new Promise<Blob | null>((done) => canvas.toBlob(done, clear ? "image/png" : "image/jpeg", 0.92));
  if (!small) throw new NoPicture(t`this picture is too large for this device`);
  return small;
}

/** Gives the server a picture for a card, and returns its id. It is safe to send again. */
export async function sendPicture(file: Blob, roomId?: string): Promise<string> {
  const base64 = await base64Of((await isFromThisServer(file)) ? file : await redraw(file));
  return (await send(AddPicture, { base64, passphrase: passphrase.get(), roomId })).addPicture;
}
