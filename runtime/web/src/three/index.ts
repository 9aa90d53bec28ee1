export { LiveScene } from "./live-scene.js";
