/** Runs <Layout>. Each page's script imports it. */

import { find } from "./dom";

const main = find("main");

// Until the script has come, a press would do nothing, and Enter would send what was typed in the address.
main.inert = false;

// The fragment holds a shared translation or a key, so skipping must not replace it.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  main.focus();
});
