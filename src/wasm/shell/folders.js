// Chromium does not let a page from disk read a dropped folder through its entries, but does through
// handles. This puts the one behind the other, so that a page's script need not know.

function fileOrFolder(handle, fullPath) {
  const entry = { name: handle.name, fullPath, isFile: handle.kind === "file", isDirectory: handle.kind !== "file" };
  return withHandle(entry, Promise.resolve(handle));
}

function withHandle(entry, handle) {
  entry.file = (resolve, reject) => handle.then((own) => own.getFile()).then(resolve, reject);
  entry.createReader = () => {
    const inner = handle.then((own) => own.values());
    // The second batch is empty, because the first has used the iterator up.
    const batch = async () => Array.fromAsync(await inner, (own) => fileOrFolder(own, `${entry.fullPath}/${own.name}`));
    return { readEntries: (resolve, reject) => batch().then(resolve, reject) };
  };
  return entry;
}

export function allowDroppedFolders() {
  const items = DataTransferItem.prototype;
  if (location.protocol !== "file:" || !items.getAsFileSystemHandle) return;
  const usual = items.webkitGetAsEntry;
  items.webkitGetAsEntry = function () {
    const entry = usual.call(this);
    return entry && withHandle(entry, this.getAsFileSystemHandle());
  };
}
