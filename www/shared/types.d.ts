import type { Game, Grid, Status } from "../pkg/twenty48/twenty48.js";

export type { Best, Direction, Grid, Problem, Status } from "../pkg/twenty48/twenty48.js";

type ReturnsView = "view" | "undo" | "redo" | "seek" | "open" | "openStored" | "tryAgain";

/** The methods that all three game classes have. */
export type SharedGame<View> = Omit<Game, ReturnsView | "move" | "stored" | "transcript"> & {
  [Name in ReturnsView]: (...values: Parameters<Game[Name]>) => View;
} & { stored(id: number): SharedGame<View> };

/** A button: its label and what it does. */
export type Action = [label: string, run: () => unknown];

/** An end-of-game message. The first action is the main one. */
export interface Result {
  title: string;
  text: string;
  actions: Action[];
}

/** What a game gives to the shared page. */
export interface GameSetup<View extends Status> {
  name: "2048" | "slide" | "mines";
  /** The part of each language that the page needs before it fetches anything more. */
  firstWords: import("./strings.js").LanguageFiles;
  init(): Promise<unknown>;
  resume(preferred: string): SharedGame<View>;
  paint(view: View): void;
  /** What a screen reader hears after a change. */
  describe(view: View): string;
  /** A line on how to play, shown before the first move. */
  tip(): string;
  result(view: View, page: Page<View>): Result | undefined;
  hint(page: Page<View>): unknown;
  /** What only the dialogs need, fetched on first use. */
  details(): Promise<GameDetails<View>>;
}

/** What a game gives to the shared dialogs. */
export interface GameDetails<View extends Status> {
  title(): string;
  /** A board that only shows positions, for replays and reviews. */
  createPreview(): { element: HTMLElement; paint(view: View): void };
  /** A lighter picture than the preview, for lists. */
  thumbnail?(view: View): HTMLElement;
  /** The game's leading figure in words, such as its score. */
  summary(view: View): string;
  /** A figure that changes move by move, for replays. */
  progress?(view: View): string;
  /** The figure that Statistics charts, if this game counts towards it. */
  charted: { label(): string; value(view: View): number | undefined; format(value: number): string };
  categoryName(category: string): string;
  menu(page: Page<View>, back: () => void): Action[];
  /** Shows the coach's review of a stored game, if this game has one. */
  review?: { suits(view: View): boolean; show(page: Page<View>, id: number, back?: () => void): unknown };
  settings(page: Page<View>): HTMLElement[];
  help(): { rules: string[]; keys: [keys: string, effect: string][] };
}

/** A running page. */
export interface Page<View extends Status> {
  setup: GameSetup<View>;
  game: SharedGame<View>;
  view: View;
  /** Makes a change, then shows it or says why it was refused. Returns whether the position changed. */
  act(change: () => View, refusalActions?: Action[]): boolean;
  /** Starts a game of the preferred kind, after changing that preference if `deal` is given. */
  newGame(deal?: Record<string, string>): void;
  /** Calls `listener` after each change of position. Adding the same one again does nothing. */
  onChange(listener: () => void): void;
  /** Shows everything again, as after a change of language. */
  refresh(): void;
}

/** What the position editor needs to know about a game. */
export interface Editor {
  start: Grid;
  /** Reads typed rows; throws a message that names the row and the cause. */
  read(text: string): Grid;
  /** Whether rows and columns are always equal, and how many there may be. */
  square: boolean;
  sides: number[];
  /** The values that can be tapped in, 0 first. */
  palette(cells: number): number[];
  /** Whether each value is used once, so that the palette moves on after a tap. */
  unique: boolean;
  decorate(cell: HTMLElement, value: number): void;
  /** More link parameters for the game that is started. */
  parameters: string;
}
