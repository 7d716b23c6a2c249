// Where cells lie from one another.

/** @param {number} from @param {number} to @param {number} columns */
export const distance = (from, to, columns) =>
  Math.max(
    Math.abs(Math.floor(from / columns) - Math.floor(to / columns)),
    Math.abs((from % columns) - (to % columns)),
  );

/** The cells round one that show a code. @param {{ cells: number[], columns: number }} board @param {number} middle @param {number} code */
export const round = ({ cells, columns }, middle, code) =>
  [...cells.keys()].filter((cell) => cells[cell] === code && distance(cell, middle, columns) === 1);
