/** A card of <Upkeep>: one list from the server, with buttons that change it. */

import { find, showItems } from "../lib/dom";
import { action, attempt } from "../lib/status";
import { newestOnly } from "../lib/timing";
import type { Role } from "./account";
import { call } from "./calls";

const ROLES: Role[] = ["visitor", "signer", "admin"];

export class Card<Item> {
  /** Who is looking, and what draws the page again after a change. All cards share them. */
  static role: Role = "visitor";
  static changed: () => Promise<unknown>;
  readonly root: HTMLElement;
  readonly line: HTMLElement;
  private nextList = newestOnly();

  constructor(
    id: string,
    private needs: Role,
    private load: (signal: AbortSignal) => Promise<Item[]>,
    private drawItem: (item: Item, card: Card<Item>) => HTMLElement,
  ) {
    this.root = find(id);
    this.line = find("[role='status']", this.root);
  }

  refresh(): Promise<void> {
    return attempt(this.line, () => this.draw(this.nextList()));
  }

  private async draw(signal: AbortSignal): Promise<void> {
    this.root.hidden = ROLES.indexOf(Card.role) < ROLES.indexOf(this.needs);
    const items = this.root.hidden ? [] : await this.load(signal);
    showItems(find("ul", this.root), items, (item) => this.drawItem(item, this));
    for (const part of this.root.querySelectorAll<HTMLElement>("[data-when]")) {
      part.hidden = (part.dataset.when === "empty") !== (items.length === 0);
    }
  }

  /** A button that makes one call, and asks first if there is a `question`. */
  action(
    text: string,
    what: string,
    method: string,
    path: string,
    outcome: string,
    question = "",
  ): HTMLElement {
    const work = () => this.change(method, path, outcome, question);
    return action(this.line, text, what, work, question && "danger");
  }

  async change(method: string, path: string, outcome: string, question = ""): Promise<string> {
    if (question && !confirm(question)) return "";
    await call(method, path);
    await Card.changed();
    return outcome;
  }
}
