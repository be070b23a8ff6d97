// @ts-check
// A browser looks for a newer service worker only when a page is loaded. A home-screen app may be
// resumed for months without that, so this looks whenever the page comes back into view.

async function checkForUpdate() {
  if (document.hidden) return;
  try {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update();
  } catch {
    // There is no network. The next resume tries again.
  }
}

document.addEventListener("visibilitychange", checkForUpdate);
