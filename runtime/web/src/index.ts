export { HoopholeError, type ErrorCode } from "./errors.js";
export type * from "./definitions.js";
export type * from "./types.js";
export type { WorldEvent } from "./world-event.js";
export { WorldObject } from "./world-object.js";
export { World } from "./world.js";
