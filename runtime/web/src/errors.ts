/** In the order of `hh_status`, from 1. */
export const errorCodes = ["invalid-value", "unknown-id", "wrong-kind", "damaged-file", "newer-file", "no-solution", "out-of-memory", "other-level"] as const;
export type ErrorCode = (typeof errorCodes)[number];

/** A call that throws this has changed nothing. */
export class HoopholeError extends Error {
  override name = "HoopholeError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
