export { type ShapeChoice, shapesOf } from "./guest-shapes.js";
export { type AttachOptions, type BindOptions, type LiveGuestOptions, LiveScene } from "./live-scene.js";
