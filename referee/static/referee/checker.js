import "../site/site.js";
import { attachPicker } from "./picker.js";

const form = document.getElementById("question");
attachPicker(form);

function showChoice() {
  form.querySelector("[data-chosen]").textContent = form.querySelector("[name=rules]:checked").labels[0].textContent;
}
form.addEventListener("change", ({ target }) => target.name === "rules" && showChoice());

// Keep the address short enough to share.
form.addEventListener("formdata", ({ formData }) => {
  const pairs = [...formData].filter(([name, value]) => value.trim() && name !== "typing");
  for (const [name] of [...formData]) formData.delete(name);
  for (const [name, value] of pairs) {
    formData.append(name, name === "h" && /^\w\w( \w\w)*$/.test(value) ? value.replaceAll(" ", "-") : value);
  }
});
