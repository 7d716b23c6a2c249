export interface Options {
  size?: number;
  seed?: string;
  twosOnly?: boolean;
  cells?: ArrayLike<number>;
}

/** What one move did. Cells are numbered row by row. */
export interface Step {
  undone: boolean;
  direction: Direction;
  slides: { from: number; to: number; value: number }[];
  merged: number[];
  appeared: number;
  gained: number;
}

export interface View extends Status {
  size: number;
  cells: number[];
  score: number;
  moves: number;
  topTile: number;
  twosOnly: boolean;
  step: Step | undefined;
}
