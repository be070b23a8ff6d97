// @ts-check
// Redirects to a language: the one last read, else the phone's, else the page's first link.
import { load } from "../site/storage.js";

const doors = [...document.querySelectorAll("a")];
const wanted = [load("language"), ...navigator.languages.map((language) => language.split("-")[0])];
const door = wanted.map((language) => doors.find(({ hreflang }) => hreflang === language)).find(Boolean) ?? doors[0];
location.replace(door.href + location.search + location.hash);
