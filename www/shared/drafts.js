// Work in progress that is no game, such as a typed position. It is kept in this browser alone, so its
// key is not one that the archive collects.

const KEY = "tilebox-drafts";
const MOST_KEPT = 12;

/** Newest last. @returns {[name: string, text: string][]} */
function all() {
  try {
    return [...new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

/** @param {string} name */
export const draft = (name) => `${new Map(all()).get(name) ?? ""}`;

/** An empty text drops the draft. @param {string} name @param {string} text */
export function keepDraft(name, text) {
  if (text === draft(name)) return;
  const drafts = [...all().filter(([other]) => other !== name), ...(text ? [[name, text]] : [])];
  try {
    localStorage.setItem(KEY, JSON.stringify(drafts.slice(-MOST_KEPT)));
  } catch {
    // Where storage is full or blocked, the page has already said so.
  }
}
