// Reading a minefield, and what the coach has drawn on it.

/** The cells that have a kind of shape, such as ".area.good", in order. */
export const marked = (page, kind, scope = ".stage") =>
  // Found and read in one step, since a review that is still running redraws them.
  page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .map((shape) => {
          const [row, column, columns] = ["row", "column", "columns"].map(
            (name) => +getComputedStyle(shape).getPropertyValue(`--${name}`),
          );
          return row * columns + column;
        })
        .sort((a, b) => a - b),
    `${scope} .shape${kind}`,
  );

export const [TICKED, DASHED, SHADED, RED, GREEN] = [
  ".area.good",
  ".target.bad",
  ".area.note",
  ".ring.bad",
  ".ring.good",
];

export const risks = (page, scope = ".stage") =>
  page.$$eval(`${scope} td`, (all) => all.map(({ dataset }) => dataset.percent ?? "-").join(" "));

/** Each cell's code, as in a view. */
export const codes = (page, scope) =>
  page.$$eval(`${scope} td`, (all) =>
    all.map((cell) => ({ closed: 9, flag: 10 })[cell.dataset.state] ?? Number(cell.textContent)),
  );

/** Each closed cell's share of the layouts that fit, found by trying the cells beside numbers one by one. */
export function bruteForce(cells, columns, mines) {
  const all = [...cells.keys()];
  const touch = (a, b) =>
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) < 2 && Math.abs((a % columns) - (b % columns)) < 2;
  const [clues, closed] = [all.filter((cell) => cells[cell] < 9), all.filter((cell) => cells[cell] > 8)];
  const border = closed.filter((cell) => clues.some((clue) => touch(cell, clue)));
  const inside = closed.filter((cell) => !border.includes(cell));
  let layouts = [[]];
  for (const [place, cell] of border.entries()) {
    const fits = (layout) =>
      clues.every((clue) => {
        const [laid, open] = [layout, border.slice(place + 1)].map(
          (some) => some.filter((it) => touch(it, clue)).length,
        );
        return laid <= cells[clue] && cells[clue] <= laid + open;
      });
    layouts = layouts.flatMap((layout) => [layout, [...layout, cell]]).filter(fits);
  }
  const shares = cells.map(() => 0);
  let total = 0;
  for (const layout of layouts.filter(({ length }) => length <= mines && mines - length <= inside.length)) {
    const rest = mines - layout.length;
    let ways = 1;
    for (let taken = 0; taken < rest; taken++) ways *= (inside.length - taken) / (taken + 1);
    for (const cell of layout) shares[cell] += ways;
    for (const cell of inside) shares[cell] += (ways * rest) / inside.length;
    total += ways;
  }
  return new Map(closed.map((cell) => [cell, shares[cell] / total]));
}
