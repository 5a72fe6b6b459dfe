/** /glossary: find a sign, watch it, and look after the glossary. */

import "../lib/page";
import { watchAccount } from "../glossary/account";
import { showResults, startSearching } from "../glossary/search";
import { SignView } from "../glossary/signView";
import { showUpkeep, startUpkeep } from "../glossary/upkeep";
import { find } from "../lib/dom";
import { fromLink } from "../lib/links";

const view = new SignView(showAll);

function showAll(): Promise<unknown> {
  return Promise.all([showResults(), view.refresh(), showUpkeep(view.role)]);
}

function focusSign(): void {
  if (fromLink("sign")) find("#sign").focus();
}

addEventListener("hashchange", () => {
  focusSign();
  view.refresh();
});
focusSign();
startSearching();
startUpkeep(showAll);
watchAccount((role) => {
  view.role = role;
  showAll();
});
