// @ts-check
// Shows each data-moment as a time of day in the viewer's zone, and tells forms which zone that is.

for (const element of document.querySelectorAll("[data-moment]:not([data-moment=''])")) {
  const time = new Date(element.getAttribute("data-moment") ?? "").toTimeString().slice(0, 5);
  if (element instanceof HTMLInputElement) element.defaultValue = time;
  else element.textContent = time;
}

for (const field of document.querySelectorAll("input[name=zone]")) {
  field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}
