// Where the analysis board stands: at a move of the game, or in a line that branches from it.
// It works on copies, so nothing that is done here can alter the game.

/** @import { SharedGame, Status } from "../types.js" */

/**
 * @template {Status} View
 * @param {(save: string) => SharedGame<View>} load @param {string} save @param {string} kept what `line()` gave last time
 */
export function createWalk(load, save, kept) {
  const game = load(save);
  const last = game.view();
  /** The latest line. `from` is the last position that it shares with the game. @type {{ game: SharedGame<View>, from: number } | undefined} */
  let line;
  /** Whether the board is in the line, or has stepped back to its start. */
  let isOnLine = false;
  const looks = (/** @type {View} */ view) => `${Object(view).cells}`;

  /** @param {SharedGame<View>} tried @param {number} from */
  function setLine(tried, from, view = tried.view()) {
    if (line?.game !== tried) line?.game.free();
    [line, isOnLine, walk.index, walk.view] = [{ game: tried, from }, true, from, view];
  }

  const walk = {
    /** Moves that were undone are not part of the game. */
    length: last.cursor,
    last,
    view: last,
    /** The move of the game that is shown, or that the line left it at. */
    index: last.cursor,
    isOnLine: () => isOnLine,
    /** How many moves into a line the board is; 0 in the game itself. */
    depth: () => (line && isOnLine ? walk.view.cursor - line.from : 0),
    save: () => (line && walk.depth() ? line.game : game).save(),
    /** The latest line as text, or nothing. */
    line: () => (line ? `${line.from} ${+isOnLine} ${line.game.save()}` : ""),
    /** Leaves the line, which is kept. @param {number} index */
    goTo(index) {
      [isOnLine, walk.index] = [false, Math.min(walk.length, Math.max(0, index))];
      walk.view = game.seek(walk.index);
    },
    enterLine: () => line && setLine(line.game, line.from, line.game.seek(line.game.view().length)),
    /** @param {number} moves negative for back */
    step(moves) {
      const cursor = walk.view.cursor + moves;
      if (!line || !isOnLine || cursor < line.from) return walk.goTo(cursor);
      game.seek(line.from);
      walk.view = line.game.seek(Math.min(cursor, walk.view.length));
    },
    /** Returns whether anything moved. @param {(game: SharedGame<View>) => View} move */
    tryMove(move) {
      const [isInLine, before, from] = [walk.depth() > 0, walk.view, walk.index];
      const tried = line && isInLine ? line.game : load(game.save());
      try {
        const view = move(tried);
        if (view.cursor === before.cursor) return false;
        // Making the move that was played just goes on through the game.
        if (!isInLine && from < walk.length) {
          walk.goTo(from + 1);
          if (looks(walk.view) === looks(view)) return true;
        }
        setLine(tried, from, view);
        return true;
      } finally {
        if (line?.game !== tried) tried.free();
      }
    },
    /** Shows a save that differs from the position shown in its last move, or in one more. @param {string} changed */
    tryLine(changed) {
      const tried = load(changed);
      setLine(tried, Math.min(walk.index, tried.view().cursor - 1));
    },
    free: () => [line?.game.free(), game.free()],
  };
  try {
    const [from, wasOnLine, tried] = kept.split(" ");
    if (tried) setLine(load(tried), Math.min(Number(from) || 0, walk.length));
    if (wasOnLine === "1") game.seek(walk.index);
    else if (tried) walk.goTo(walk.length);
  } catch {
    // A line that cannot be read leaves the game as it is.
  }
  return walk;
}
