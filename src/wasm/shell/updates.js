// Has the hosted site kept for use with no network, and notices when a new version has been kept.

let hasNewVersion = false;

/** Whether a reload would bring a new version. */
export const isOutdated = () => hasNewVersion;

export function keepOffline() {
  // There is none where the site is reached without encryption.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let wasKept = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    hasNewVersion = wasKept;
    wasKept = true;
  });
  workers.register("service-worker.js").catch(console.warn);
}
