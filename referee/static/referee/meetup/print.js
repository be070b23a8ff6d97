// @ts-check
// The Print button of the table cards.
document.getElementById("print")?.addEventListener("click", () => print());
