import { watchAccount } from "../glossary/account";
import { search, startSearching } from "../glossary/search";
import { SignView } from "../glossary/signView";
import { showUpkeep, startUpkeep } from "../glossary/upkeep";
import { find } from "../lib/dom";
import { fromLink } from "../lib/links";

const view = new SignView(showLists);

function showLists(): void {
  search();
  showUpkeep(view.role);
}

function showAll(): void {
  showLists();
  view.open(fromLink("sign"));
}

addEventListener("hashchange", async () => {
  await view.open(fromLink("sign"));
  if (fromLink("sign")) find("#sign").focus();
});
startSearching();
startUpkeep(showAll);
watchAccount((role) => {
  view.role = role;
  showAll();
});
