// Has worker.js keep the site for use offline. Browsers allow that from HTTPS and localhost.

/** @param {() => void} listener Told when a reload would start a newer version. */
export function onNewVersion(listener) {
  const workers = serviceWorkers();
  let hasVersion = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (hasVersion) listener();
    hasVersion = true;
  });
}

export function keepOffline() {
  // A page on the home screen may go for weeks without a reload.
  // If a look fails, the page plays all the same.
  const look = () => document.hidden || lookForVersion().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}

/** For a page that could not run: load it again once the worker has a whole version. */
export function reloadWhenKept() {
  serviceWorkers()?.addEventListener("controllerchange", () => location.reload());
  keepOffline();
}

/** It registers each time, since a browser forgets a first worker whose files were refused. */
async function lookForVersion() {
  const registration = await serviceWorkers()?.register("worker.js", { updateViaCache: "none" });
  await registration?.update();
}

/** @returns {ServiceWorkerContainer | undefined} */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Storage is blocked.
  }
}
