import { start } from "./viewer/controller.js";

const root = document.querySelector(".viewer");
if (root) start(root);
