// Post the key from the link, and take it out of the address bar and the history.
function useKey() {
  if (!location.hash) return;
  const form = document.getElementById("key");
  form.elements.link.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  form.submit();
}

useKey();
addEventListener("hashchange", useKey);
