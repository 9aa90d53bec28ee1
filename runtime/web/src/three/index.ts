export { type BindOptions, LiveScene } from "./live-scene.js";
