// Progress and half-made answers, which never leave the browser.

const FORMAT = 1;
const PREFIX = "swisstrace.";
const PROGRESS = `${PREFIX}progress`;
const ANSWER = `${PREFIX}answer.`;

const warn = (what) => (document.getElementById(`storage-${what}`).hidden = false);
const isRecord = (value) => value instanceof Object && !Array.isArray(value);

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The record under `key`, whose `part` is a map. Null if it must be left alone. */
function read(key, part) {
  try {
    const text = localStorage.getItem(key);
    const record = parse(text);
    if (record?.format > FORMAT) {
      warn("later");
      return null;
    }
    if (record?.format === FORMAT && isRecord(record[part])) return record;
    if (text !== null) {
      localStorage.setItem(`${key}.damaged`, text);
      localStorage.removeItem(key);
      warn("damaged");
    }
    return { format: FORMAT, [part]: {} };
  } catch {
    warn("closed");
    return null;
  }
}

/** Reads afresh before it writes, because another tab may have written meanwhile. */
function update(key, part, change) {
  const record = read(key, part);
  if (!record) return;
  change(record);
  try {
    localStorage.setItem(key, JSON.stringify(record));
  } catch {
    warn("closed");
  }
}

/** `{ exercises: { id: { tried, helped, solved } }, rules, student }`. */
export const progress = () => read(PROGRESS, "exercises") ?? { exercises: {} };
export const updateProgress = (change) => update(PROGRESS, "exercises", change);

/** Notes that an exercise was `tried`, `helped` or `solved`. Nothing counts once it is solved. */
export function note(id, what) {
  updateProgress(({ exercises }) => {
    if (!exercises[id]?.solved) exercises[id] = { ...exercises[id], [what]: true };
  });
}

export const draft = (name) => read(ANSWER + name, "fields")?.fields ?? {};
export function saveDraft(name, fields) {
  update(ANSWER + name, "fields", (record) => (record.fields = fields));
}

export function forget() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  keys.forEach((key) => localStorage.removeItem(key));
}
