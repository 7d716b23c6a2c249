export interface Options {
  rows?: number;
  columns?: number;
  seed?: string;
  cells?: ArrayLike<number>;
}

export interface View extends Status {
  rows: number;
  columns: number;
  cells: number[];
  settled: boolean[];
  start: number[];
  provable: boolean;
  moves: number;
  glides: { from: number; to: number }[];
}

/** The solver's best so far. */
export interface Advice {
  direction: Direction | undefined;
  /** The cell of the tile that slides. */
  cell: number | undefined;
  remaining: number;
  optimal: boolean;
}

export type Progress = { kind: "tables"; share: number } | { kind: "search"; least: number } | { kind: "done" };

export interface Detour {
  index: number;
  turns: number;
  before: number;
  after: number;
  played: Direction;
  better: Direction | undefined;
}

export interface Report {
  exact: boolean;
  distances: number[];
  away: number;
  detours: Detour[];
}
