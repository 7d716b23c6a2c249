export type Direction = "left" | "right" | "up" | "down";

/** A message to translate. Thrown errors carry these fields too. */
export interface Problem {
  template: string;
  values: string[];
}

/** The part of a view that all three games share. */
export interface Status {
  id: number;
  cursor: number;
  length: number;
  won: boolean;
  over: boolean;
  justWon: boolean;
  canUndo: boolean;
  canRedo: boolean;
  marks: ("undo" | "coach" | "entered" | "shared")[];
  category: string;
  best: number | undefined;
  day: number;
  streak: number;
  elapsed: number;
  playedAt: number;
  saved: boolean;
}

export interface Listed {
  id: number;
  playedAt: number;
}

export interface Best {
  category: string;
  measure: "score" | "time" | "moves";
  unaided: boolean;
  value: number;
}

export interface Imported {
  added: number;
  known: number;
}

export interface Grid {
  columns: number;
  cells: number[];
}
