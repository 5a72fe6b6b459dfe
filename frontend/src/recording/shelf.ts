/** The words of a list, kept in this browser with their landmarks, so that it can be resumed. */

import type { Draft } from "./drafts";

const TABLE = "drafts";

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

async function stored<Result>(use: (table: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const failure = new Error(
    "This browser cannot keep the list. Free some disk space, or leave private mode.",
  );
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("signloom");
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "place" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(failure);
  });
  const opened = await database;
  return new Promise((resolve, reject) => {
    const transaction = opened.transaction(TABLE, "readwrite");
    const asked = use(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(asked.result);
    transaction.onabort = () => reject(failure);
  });
}
