/** On every page: say when the server is gone, and notice when it is back. */

import { connection } from "../lib/api";
import { find } from "../lib/dom";

const RETRY_MS = 2000;
const banner = find("#connection");

function answers(): Promise<boolean> {
  return fetch("/api/health").then(
    (reply) => reply.status < 500,
    () => false,
  );
}

let watching = false;
connection.addEventListener("lost", async () => {
  if (watching) return;
  watching = true;
  while (!(await answers())) {
    banner.textContent ||= "The server is not answering. Your work stays on this page while we try again.";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  banner.textContent = "";
  watching = false;
});

// The fragment holds a shared translation or a key, so skipping must not replace it.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  find("main").focus();
});
