export type Strength = "fast" | "strong";

export interface Opinion {
  direction: Direction;
  /** 1 for the best move, falling towards 0. */
  merit: number;
  /** The chance that the next tile ends the game. */
  risk: number;
}

export type Reason =
  | { kind: "risk" | "room"; played: number; better: number }
  | { kind: "corner" | "edge" | "merge"; tile: number }
  | { kind: "order" | "trials" };

export interface Moment {
  index: number;
  played: Direction;
  better: Direction;
  grade: "inaccuracy" | "mistake" | "blunder";
  reason: Reason;
  playedHealth: number;
  betterHealth: number;
}

export interface Report {
  moves: number;
  accuracy: number;
  health: number[];
  stride: number;
  blunders: number;
  mistakes: number;
  moments: Moment[];
}
