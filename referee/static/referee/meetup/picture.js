// @ts-check
// Puts the picture of a meetup's result on its page.
import { drawPicture } from "../tonight/picture.js";
import { dataIn } from "../../site/elements.js";

const facts = dataIn("picture-facts");

if (facts.rows.length) {
  const address = drawPicture(facts).toDataURL("image/png");
  document.getElementById("picture")?.setAttribute("src", address);
  document.getElementById("save-picture")?.setAttribute("href", address);
  for (const id of ["poster", "save-picture"]) document.getElementById(id)?.removeAttribute("hidden");
}
