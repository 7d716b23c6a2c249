// An installed copy is expected to work offline in full, so it fetches the coach's tables beforehand.

import { workers } from "../shared/offline.js";

const keepTables = () => workers?.ready.then(({ active }) => active?.postMessage("keep the tables"));

export function keepTablesIfInstalled() {
  if (matchMedia("(display-mode: standalone)").matches) keepTables();
  addEventListener("appinstalled", keepTables);
}
