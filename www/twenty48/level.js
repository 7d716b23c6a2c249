// The player's level on each size of board, from their latest reviews. Hints and warnings are fitted to it.

/** Reviews can make it again, so its key is not one that the archive collects. */
const KEY = "tilebox-levels";
/** One game says little, and an old one no longer speaks for a player who is learning. */
const LATEST = 5;

/** For each number of cells, the latest games' ids and levels. @returns {Record<string, unknown>} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {number[]} cells @returns {[number, number][]} */
function latest(cells) {
  const games = stored()[cells.length];
  return Array.isArray(games)
    ? games.filter((game) => typeof game?.[1] === "number" && game[1] >= 0 && game[1] <= 64)
    : [];
}

/** The level for a board of this size. With none, the coach guesses it from the board. @param {number[]} cells */
export function levelFor(cells) {
  const games = latest(cells);
  return games.length ? games.reduce((sum, [, level]) => sum + level, 0) / games.length : undefined;
}

/** The player's level, or with no review to go by, the save of the game in play. @param {import("../shared/types.js").Page<import("../pkg/twenty48_page/twenty48_page.js").View>} page */
export const playerOf = ({ view, game }) => levelFor(view.cells) ?? (view.cursor ? game.save() : undefined);

/** @param {{ id: number, cells: number[] }} game @param {number} level */
export function noteLevel({ id, cells }, level) {
  const games = [...latest(cells).filter(([other]) => other !== id), [id, level]].slice(-LATEST);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [cells.length]: games }));
  } catch {
    // The next review tells it again.
  }
}
