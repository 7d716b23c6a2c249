import type { Report } from "../analysis/types.js";
import type { Keys } from "../input/keys.js";

/**
 * A board and all that is needed to judge an answer to it. Each game adds its own fields.
 * Mistakes are stored as JSON and asked on later days, so it is small, plain data with no sentences.
 */
export interface Question {
  /** The lesson that it belongs to, if one does. */
  theme?: string;
}

/** Sentences, and any small boards that go with them. */
export type Words = (Node | string)[];

/** One idea, taught by playing. */
export interface Lesson<Asked extends Question> {
  /** As in a fault, and as `puzzle` takes it. */
  theme: string;
  /** A few words. It also names the theme's puzzles, and the habit in Progress. */
  title: string;
  /** The idea in a sentence or two. It stays in sight while the boards are tried. */
  idea: string;
  /** A few boards, easiest first. Without them, the lesson is three puzzles of level 1. */
  boards?: Asked[];
}

/**
 * The practice screen, as one try at a question sees it. A try ends with its first `right` or `wrong`;
 * after that, and once `signal` has fired, `say`, `right` and `wrong` do nothing.
 */
export interface Quiz {
  /** Fires when the board is taken away. */
  signal: AbortSignal;
  /** Whether a lesson's idea is in sight, so that the board may point at what it is about. */
  isLesson: boolean;
  /** Whether the try is still going. Input to the board must do nothing once it is not. */
  isOpen(): boolean;
  /** Says how an answer of several moves stands, such as "2 safe cells to go". */
  say(...words: Words): void;
  /** The screen adds "Correct!", so these words only say why. */
  right(...words: Words): void;
  /** Call it with the board showing the answer fail. The words say why, without giving the right one away. */
  wrong(...words: Words): void;
}

/** One try at a question. "Try again" and "Show the answer" each begin a new one. */
export interface Try {
  /** What to do, in a sentence. */
  prompt: string;
  /** Destroyed when the try is taken away. */
  board: { destroy(): void };
  /** They work while the try is open. Once it is over, Enter and Space press the main button. */
  keys?: Keys;
  /** Switches or buttons that belong to this game, such as flag mode. */
  tools?: HTMLElement[];
  /**
   * Shows the answer on the untouched board, and returns why it is right. The try is over by then.
   * An answer of several moves may go on playing until `signal` fires.
   */
  reveal(): Words | Promise<Words>;
}

/** Drills that are on no lesson's theme, such as endgames. `puzzle` makes them too, and they have levels. */
export interface Extra {
  theme: string;
  title: string;
  about: string;
}

/** What a game gives to the practice screens: `trainer` in its `practice/trainer.js`. */
export interface Trainer<Asked extends Question = Question, Found extends Report = Report> {
  /** In the order that they are taught: one for each theme that a fault can carry. */
  lessons(): Lesson<Asked>[];
  extras?(): Extra[];
  /**
   * Makes a puzzle at a level from 1 to 5. The same arguments give the same one on every device.
   * It is never called while a try is open, so one worker can both make and judge.
   * Resolves to undefined if it failed or was overtaken.
   */
  puzzle(theme: string, level: number, seed: string): Promise<Asked | undefined>;
  /** The question that a fault in a save poses, unless it makes no fair one. */
  fromFault(fault: Found["faults"][number], save: string): Asked | undefined | Promise<Asked | undefined>;
  /** The same question turned or mirrored, differently for each `times`. For 0 it is unchanged. */
  turned?(question: Asked, times: number): Asked;
  /** Mounts a board that takes input in `element`, which is empty and in a square frame, and starts a try. */
  pose(element: HTMLElement, question: Asked, quiz: Quiz): Try;
}
