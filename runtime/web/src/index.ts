export { HoopholeError, type ErrorCode } from "./errors.js";
export type * from "./types.js";
export { WorldObject } from "./world-object.js";
export { World } from "./world.js";
