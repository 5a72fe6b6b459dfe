/** Takes that are not saved yet. A list's stay in this browser, as landmarks, so that it can be resumed. */

import { encode, decode as unpack } from "@msgpack/msgpack";
import { postFile } from "../lib/api";
import { call, type Inspection, saveTake, type Take } from "./calls";

const TABLE = "drafts";

export interface Draft extends Inspection {
  landmarks: ArrayBuffer;
  name: string;
  english: string;
  variant: string;
  nameSign: boolean;
}

/** Track a video, and find the sign in it. */
export async function draftOf(video: Blob, name: string): Promise<Draft> {
  const landmarks = await (await postFile("/api/mark", video)).arrayBuffer();
  const inspection = await call<Inspection>("POST", "/api/inspect", new Blob([landmarks]));
  return { ...inspection, landmarks, name, english: "", variant: "", nameSign: false };
}

/** Frames `start` to `stop` of a packed animation. */
export function cut({ landmarks, start, stop }: Pick<Draft, "landmarks" | "start" | "stop">): Blob {
  const whole = unpack(landmarks) as { frames: number; parts: Record<string, { xyz: Uint8Array }> };
  for (const part of Object.values(whole.parts)) {
    const size = part.xyz.length / whole.frames;
    part.xyz = part.xyz.subarray(start * size, stop * size);
  }
  return new Blob([encode({ ...whole, frames: Math.min(stop, whole.frames) - start, signs: [] }).slice()]);
}

export function saveDraft(draft: Draft, signer: string): Promise<Take> {
  const { hand, english, variant } = draft;
  return saveTake(draft.name, cut(draft), { hand, english, variant, signer, name_sign: `${draft.nameSign}` });
}

/** The other signs that a draft looks like. */
export function lookalikes(draft: Draft): string[] {
  const letters = (name: string) => name.toUpperCase().replace(/\(.*|[^\p{L}\d]/gu, "");
  const names = draft.alike.map((each) => each.gloss);
  return names.some((name) => letters(name) === letters(draft.name)) ? [] : names;
}

/** One word of a list, and how far it has come. */
export interface Item {
  place: number;
  name: string;
  draft?: Draft;
  problem?: string;
  saved?: boolean;
}

export const shelf = {
  items: () => stored<Item[]>((table) => table.getAll()),
  put: (item: Item) => stored((table) => table.put(item)),
  remove: (item: Item) => stored((table) => table.delete(item.place)),
  clear: () => stored((table) => table.clear()),
};

let database: Promise<IDBDatabase> | undefined;

function stored<Result>(use: (table: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const failure = new Error(
    "This browser cannot keep the list. Free some disk space, or leave private mode.",
  );
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("signloom");
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "place" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(failure);
  });
  return database.then(
    (opened) =>
      new Promise((resolve, reject) => {
        const transaction = opened.transaction(TABLE, "readwrite");
        const asked = use(transaction.objectStore(TABLE));
        transaction.oncomplete = () => resolve(asked.result);
        transaction.onabort = () => reject(failure);
      }),
  );
}
