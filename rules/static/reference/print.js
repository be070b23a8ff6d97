// @ts-check
// Makes the Print button open the browser's print dialog.

document.getElementById("print")?.addEventListener("click", () => print());
