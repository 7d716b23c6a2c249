export interface Options {
  rows?: number;
  columns?: number;
  mines?: number;
  noGuess?: boolean;
  seed?: string;
}

export interface View extends Status {
  rows: number;
  columns: number;
  mines: number;
  noGuess: boolean;
  /** 0–8 open, 9 closed, 10 flag, 11 question mark; after a loss 12 mine, 13 exploded, 14 wrong flag. */
  cells: number[];
  moves: number;
  minesLeft: number;
  safeLeft: number;
  undealt: boolean;
  clicks: number;
  threeBv: number | undefined;
  beforeLoss: number[] | undefined;
}

/** All that the coach is told. A `View` will do. */
export interface Sight {
  columns: number;
  mines: number;
  cells: ArrayLike<number>;
}

export interface Odds {
  risks: number[];
  exact: boolean;
}

export interface Proof {
  cell: number;
  kind: "satisfied" | "pair" | "group" | "total";
  clues: number[];
  mines: number[];
}

export type Hint =
  { kind: "safe"; proof: Proof; flagged: boolean } | { kind: "guess"; cell: number; risk: number; exact: boolean };

export interface Verdict {
  instead: Hint | undefined;
  risk: number;
}
