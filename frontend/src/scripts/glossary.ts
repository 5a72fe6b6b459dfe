/** /glossary: find a sign, watch it, and look after the glossary. */

import { watchAccount } from "../glossary/account";
import { showResults, startSearching } from "../glossary/search";
import { SignView } from "../glossary/signView";
import { showUpkeep, startUpkeep } from "../glossary/upkeep";
import { find } from "../lib/dom";
import { fromLink } from "../lib/links";

const view = new SignView(showLists);

function showLists(): void {
  showResults();
  showUpkeep(view.role);
}

function showAll(): void {
  showLists();
  view.open(fromLink("sign"));
}

/** On a phone the sign lies below the search. */
async function followLink(): Promise<void> {
  await view.open(fromLink("sign"));
  if (fromLink("sign")) find("#sign").focus();
}

addEventListener("hashchange", followLink);
startSearching();
startUpkeep(showAll);
watchAccount((role) => {
  view.role = role;
  showLists();
  followLink();
});
