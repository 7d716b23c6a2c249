// A sliding puzzle for dialogs.

import { createSpareBoard } from "../shared/table.js";
import { createBoard } from "./board.js";

export function createPreview() {
  const element = createSpareBoard("sliding");
  return { element, paint: createBoard(element) };
}
