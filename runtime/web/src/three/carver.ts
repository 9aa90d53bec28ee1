import type { Object3D } from "three";
import { Cutout } from "./cutout.js";
import { exportedName, primitivesOf } from "./nodes.js";
import type { Track } from "./track.js";

/** Keeps every ground and every well cut by the holes as they are drawn. */
export class Carver {
  readonly #holes: { track: Track; above: number; below: number }[];
  readonly #surfaces: { track: Track; cutout: Cutout; well: Object3D | undefined }[] = [];

  constructor(holes: readonly Track[]) {
    this.#holes = holes.map((track) => {
      const { cutTop, cutBottom } = track.object.hole;
      const [, height] = track.object.position;
      return { track, above: cutTop - height, below: height - cutBottom };
    });
  }

  /** For a ground or a hole. */
  add(track: Track, node: Object3D): void {
    const well = node.children.find((child) => exportedName(child) === `${exportedName(node)}_Well`);
    const cut = track.object.kind === "hole" ? well : node;
    if (cut && this.#holes.length > 0) {
      this.#surfaces.push({ track, well, cutout: new Cutout(primitivesOf(cut), this.#holes.length) });
    }
  }

  draw(): void {
    for (const { track: surface, cutout, well } of this.#surfaces) {
      const cutting = this.#holes.filter(({ track, above, below }) => {
        const height = surface.shown.position.y - track.shown.position.y;
        return track !== surface && track.shown.radius > 0 && height <= above + 1e-9 && height > -below;
      });
      cutout.show(cutting.map(({ track }) => track.shown), surface.shown, well?.scale.x);
    }
  }
}
