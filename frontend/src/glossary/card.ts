/** A card of <Upkeep>: one list from the server, with buttons that change it. */

import { find } from "../lib/dom";
import { action } from "../lib/status";
import type { Role } from "./account";
import { call } from "./calls";

const ROLES: Role[] = ["visitor", "signer", "admin"];

export class Card {
  /** Who is looking, and who hears of each change. All cards share them. */
  static role: Role = "visitor";
  static changed = () => {};
  readonly root: HTMLElement;
  readonly line: HTMLElement;

  constructor(
    id: string,
    private needs: Role,
    private items: (card: Card) => Promise<HTMLElement[]>,
  ) {
    this.root = find(id);
    this.line = find("[role='status']", this.root);
  }

  async draw(): Promise<void> {
    this.root.hidden = ROLES.indexOf(Card.role) < ROLES.indexOf(this.needs);
    const items = this.root.hidden ? [] : await this.items(this);
    find("ul", this.root).replaceChildren(...items);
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
    await this.draw();
    Card.changed();
    return outcome;
  }
}
