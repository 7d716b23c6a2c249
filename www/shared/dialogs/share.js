// Sharing a game: as a picture, a link, a file or a line of text.

import { forSharing, gameFile, positionLink } from "../../pkg/archive/archive.js";
import { el } from "../dom.js";
import { labelledButton } from "../icons.js";
import { loadArchiveModule } from "../keeping/page-archive.js";
import { reporting } from "../lazy.js";
import { notify } from "../messages.js";
import { dayName, t } from "../strings.js";
import { note } from "./fields.js";
import { download } from "./files.js";
import { pictureOf } from "./picture.js";
import { openScreen, whileWanted } from "./screens.js";
import { markNames, stateName } from "./words.js";

/** @import { GameDetails, MenuItem, Page, Status } from "../types.js" */

/** Firefox opens no longer address, and Chromium only twice that. */
const MOST_LINK_LETTERS = 1_000_000;

/** A page opened from disk has no address that a friend could open. */
export const canLink = location.protocol.startsWith("http");

/** @param {string} fragment */
export const linkTo = (fragment) => `${location.href.split(/[?#]/)[0]}#${fragment}`;

/** Copies text, or else shows it to be copied by hand. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("Copied."));
  } catch {
    const box = el("textarea", { readOnly: true, rows: 4, value: text, ariaLabel: t("Text to copy") });
    openScreen({
      title: () => t("Text to copy"),
      className: "brief",
      draw: () => [note(t("The browser would not copy it. Copy the text below.")), box],
    });
    box.select();
  }
}

/** @param {File} file */
async function shareFile(file) {
  if (!navigator.canShare?.({ files: [file] })) return download(file, file.name);
  // Closing the browser's sheet is no failure.
  await navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || download(file, file.name));
}

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details */
export async function showShare(page, details) {
  await whileWanted(loadArchiveModule());
  const [view, save] = [page.game.view(), forSharing(page.game.save())];
  const heading = `Tilebox ${details.title()} · ${view.day ? dayName(view.day) : details.categoryName(view.category)}`;
  const standing = [stateName(view), ...markNames(view)].join(" · ");
  // Made now, because a browser shares only in the moment after a tap.
  const picture = await whileWanted(pictureOf(details, view, [heading, details.summary(view), standing]));
  const [gameLink, name] = [linkTo(`game=${save}&replay=1`), `tilebox-${page.setup.name}`];
  const isTooLong = gameLink.length > MOST_LINK_LETTERS;
  const dailyResult = [
    heading,
    `${standing} · ${details.summary(view)}`,
    t("Streak: {0|day|days}", view.streak),
    ...(canLink ? [linkTo("daily")] : []),
  ];
  const saveFile = () => download(new Blob([gameFile(view.id, save)], { type: "text/plain" }), `${name}.txt`);

  /** @type {[isOffered: unknown, MenuItem][]} */
  const offers = [
    [
      picture,
      [
        t("Share a picture"),
        "picture",
        () => shareFile(new File([picture ?? ""], `${name}.png`, { type: "image/png" })),
      ],
    ],
    [view.day, [t("Copy the daily result"), "copy", () => copy(dailyResult.join("\n"))]],
    [canLink, [t("Copy a link to this position"), "link", () => copy(linkTo(positionLink(save)))]],
    [canLink && !isTooLong, [t("Copy a link to the whole game"), "link", () => copy(gameLink)]],
    [(!canLink || isTooLong) && view.cursor, [t("Save the game as a file"), "download", saveFile]],
  ];
  const about = !canLink
    ? t(
        "This copy of the game is a file on your device, so a link to it would not open for anyone else. A friend can import a saved game in My games.",
      )
    : isTooLong
      ? t("This game is too long for a link. A friend can import its file in My games.")
      : t("The game travels inside the link. Nothing is uploaded.");
  const preview =
    picture && el("img", { className: "picture", src: URL.createObjectURL(picture), alt: details.summary(view) });
  const buttons = offers.flatMap(([isOffered, [label, icon, run]]) =>
    isOffered ? labelledButton([label, reporting(run)], icon) : [],
  );
  const { signal } = openScreen({
    title: () => t("Share"),
    draw: () => [preview ?? "", el("div", { className: "stack" }, ...buttons), note(about)],
  });
  signal.onabort = () => preview && URL.revokeObjectURL(preview.src);
}
