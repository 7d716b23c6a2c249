// Where the analysis board stands: at a move of the game, or in a line that branches from it.
// It works on copies, so nothing that is done here can alter the game.

/** @import { SharedGame, Status } from "../types.js" */

/** @template {Status} View @param {(save: string) => SharedGame<View>} load @param {string} save */
export function createWalk(load, save) {
  const game = load(save);
  const last = game.view();
  /** `from` is the last position that the line shares with the game. @type {{ game: SharedGame<View>, from: number } | undefined} */
  let line;
  const looks = (/** @type {View} */ view) => `${Object(view).cells}`;

  /** @param {typeof line} next */
  function setLine(next) {
    if (line?.game !== next?.game) line?.game.free();
    line = next;
  }

  const walk = {
    /** Moves that were undone are not part of the game. */
    length: last.cursor,
    last,
    view: last,
    /** The move of the game that is shown, or that the line left it at. */
    index: last.cursor,
    /** How many moves into a line the board is; 0 in the game itself. */
    depth: () => (line ? walk.view.cursor - line.from : 0),
    save: () => (line?.game ?? game).save(),
    /** @param {number} index */
    goTo(index) {
      setLine(undefined);
      walk.index = Math.min(walk.length, Math.max(0, index));
      walk.view = game.seek(walk.index);
    },
    /** @param {number} moves negative for back */
    step(moves) {
      const cursor = walk.view.cursor + moves;
      if (line && cursor > line.from) walk.view = line.game.seek(Math.min(cursor, walk.view.length));
      else walk.goTo(cursor);
    },
    /** Returns whether anything moved. @param {(game: SharedGame<View>) => View} move */
    tryMove(move) {
      const [tried, before] = [line ?? { game: load(game.save()), from: walk.index }, walk.view];
      try {
        const view = move(tried.game);
        if (view.cursor === before.cursor) return false;
        // Making the move that was played just goes on through the game.
        if (!line && walk.index < walk.length) {
          walk.goTo(walk.index + 1);
          if (looks(walk.view) === looks(view)) return true;
          walk.goTo(tried.from);
        }
        setLine(tried);
        walk.view = view;
        return true;
      } finally {
        if (line !== tried) tried.game.free();
      }
    },
    /** Shows a save that differs from the position shown in its last move, or in one more. @param {string} changed */
    tryLine(changed) {
      const tried = load(changed);
      walk.view = tried.view();
      setLine({ game: tried, from: Math.min(line?.from ?? walk.index, walk.view.cursor - 1) });
    },
    free: () => [setLine(undefined), game.free()],
  };
  return walk;
}
