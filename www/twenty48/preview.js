// A 2048 board for dialogs.

import { createSpareBoard } from "../shared/table.js";
import { createBoard } from "./board.js";

export function createPreview() {
  const element = createSpareBoard("tiles");
  return { element, paint: createBoard(element) };
}
