/** On every page: the link that skips to the content. */

import { find } from "../lib/dom";

// The fragment holds a shared translation or a key, so skipping must not replace it.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  find("main").focus();
});
