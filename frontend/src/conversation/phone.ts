/** Where a phone can open this page, if the server was started for the local network. */

import { request } from "../lib/api";
import { find } from "../lib/dom";

export async function offerPhone(): Promise<void> {
  const { url, qr_code: code } = await (await request("/api/lan")).json();
  if (!url) return;
  const dialog = find<HTMLDialogElement>("#phone");
  Object.assign(find("img", dialog), { src: code, hidden: false });
  find("#phone-address").textContent = url;
  find("#use-phone").hidden = false;
  find("#use-phone").addEventListener("click", () => dialog.showModal());
}
