// Keeps a form's files and settings, and the request behind its report, with the page's entry in the
// history. So Back, a reload and a change of language all find them again.

import { all } from "./common.js";
import { give } from "./zones.js";

/** A browser may forget the contents of a `File` once its page is left, but takes only so many bytes. */
const MOST_COPIED_BYTES = 8_000_000;

async function copies(files) {
  const isSmall = files.flat().reduce((sum, file) => sum + file.size, 0) <= MOST_COPIED_BYTES;
  const copy = async (file) => {
    const contents = isSmall ? await file.arrayBuffer().catch(() => file) : file;
    return { name: file.name, lastModified: file.lastModified, contents };
  };
  return Promise.all(files.map((own) => Promise.all(own.map(copy))));
}

/** Puts back what was kept, and gives its `request`. `note(request)` keeps the form as it now stands. */
export function keepInHistory(form, report) {
  const inputs = all("input[type=file]", form);
  const settings = all("[name]:is(select, input:not([type]))", form);
  const { files = [], values = [], request = null } = history.state?.upload ?? {};
  values.forEach((value, place) => settings[place] && (settings[place].value = value));
  files.forEach((own, place) => {
    give(inputs[place], own.map(({ name, lastModified, contents }) => new File([contents], name, { lastModified })));
  });

  let copied = Promise.resolve(files);
  let noted = null;
  let written = Promise.resolve();
  form.addEventListener("files", () => (copied = copies(inputs.map((input) => [...input.files]))));

  async function write(upload) {
    const state = { upload: { ...upload, files: await copied } };
    try {
      if (form.isConnected && upload === noted) history.replaceState({ ...history.state, ...state }, "");
    } catch {
      // Too much for the history. The page works without it.
    }
  }

  function note(latest) {
    const upload = { values: settings.map(({ value }) => value), request: latest, files: copied };
    // The grid reports every key that is typed, and the files are too large to store that often.
    if (noted?.files === copied && JSON.stringify(upload) === JSON.stringify(noted)) return;
    written = write((noted = upload));
  }

  // A link would begin a new entry, with nothing in it.
  for (const link of all(".languages a")) {
    link.addEventListener("click", async (event) => {
      if (inputs.every((input) => input.files.length === 0) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      await written;
      history.replaceState(history.state, "", link.href);
      location.reload();
    });
  }
  return { request: report && request, note };
}
