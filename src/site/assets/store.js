// What the browser keeps: progress, half-made answers and choices.

const FORMAT = 1;
const PREFIX = "swisstrace.";
const PROGRESS = `${PREFIX}progress`;
const CHOICES = `${PREFIX}choices`;
const ANSWER = `${PREFIX}answer.`;

const warn = (what) => document.getElementById(`storage-${what}`)?.removeAttribute("hidden");
const isRecord = (value) => value instanceof Object && !Array.isArray(value);

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function setAside(key) {
  localStorage.setItem(`${key}.damaged`, localStorage.getItem(key));
  localStorage.removeItem(key);
  warn("damaged");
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
    if (text !== null) setAside(key);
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

/** A page may read and change its `rules` and its `student`. The rest is for the site to understand. */
export const progress = () => read(PROGRESS, "exercises") ?? { format: FORMAT, exercises: {} };
export const updateProgress = (change) => update(PROGRESS, "exercises", change);
export const progressText = () => JSON.stringify(progress());
export const canSaveProgress = () => read(PROGRESS, "exercises") !== null;

/** Stores what the site gave. `isDamaged` says that it could not read what it was sent. */
export function saveProgress(text, isDamaged) {
  if (!canSaveProgress()) return;
  try {
    if (isDamaged) setAside(PROGRESS);
    localStorage.setItem(PROGRESS, text);
  } catch {
    warn("closed");
  }
}

export const choices = () => read(CHOICES, "fields")?.fields ?? {};
export const updateChoices = (change) => update(CHOICES, "fields", ({ fields }) => change(fields));

export const draft = (name) => read(ANSWER + name, "fields")?.fields ?? {};
export function saveDraft(name, fields) {
  update(ANSWER + name, "fields", (record) => Object.assign(record, { fields, at: Date.now() }));
}
export const closeDraft = (name) => update(ANSWER + name, "fields", (record) => (record.closed = true));
export const discardDraft = (name) => localStorage.removeItem(ANSWER + name);

/** The names of the answers that were begun and have not been right, the latest first. */
export function openDrafts() {
  if (!read(CHOICES, "fields")) return [];
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(ANSWER) && !key.endsWith(".damaged"));
  const drafts = keys.map((key) => ({ at: 0, fields: {}, ...read(key, "fields"), name: key.slice(ANSWER.length) }));
  const open = drafts.filter(({ fields, closed }) => !closed && Object.keys(fields).length > 0);
  return open.sort((a, b) => b.at - a.at).map(({ name }) => name);
}

export function forget() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  keys.forEach((key) => localStorage.removeItem(key));
}
