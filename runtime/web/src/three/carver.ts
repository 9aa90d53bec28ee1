import type { Object3D } from "three";
import { Cutout } from "./cutout.js";
import { exportedName, primitivesOf } from "./nodes.js";
import type { Track } from "./track.js";
import { NodeView } from "./views.js";

function wellOf(hole: Object3D): Object3D | undefined {
  return hole.children.flatMap(({ children }) => children).find((part) => exportedName(part).endsWith("_Well"));
}

/** Keeps every ground and every well cut by the holes as they are drawn. */
export class Carver {
  /** How far over and under itself each hole cuts. */
  readonly #holes = new Map<Track, { above: number; below: number }>();
  readonly #surfaces = new Set<Track>();
  readonly #cutouts = new WeakMap<NodeView, Cutout>();

  get holeCount(): number {
    return this.#holes.size;
  }

  /** For any object that has entered the world or been redefined. */
  add(track: Track): void {
    const { object } = track;
    if (object.kind === "hole") {
      const { cutTop, cutBottom } = object.hole;
      const [, height] = object.position;
      this.#holes.set(track, { above: cutTop - height, below: height - cutBottom });
    }
    if (object.kind === "hole" || object.kind === "ground") {
      this.#surfaces.add(track);
    }
  }

  remove(track: Track): void {
    this.#holes.delete(track);
    this.#surfaces.delete(track);
  }

  draw(): void {
    const holes = [...this.#holes];
    for (const surface of this.#surfaces) {
      const cutting = holes.filter(([track, { above, below }]) => {
        const height = surface.shown.position.y - track.shown.position.y;
        return track !== surface && track.shown.radius > 0 && height <= above + 1e-9 && height > -below;
      });
      this.#cutoutOf(surface)?.show(cutting.map(([track]) => track.shown), holes.length);
    }
  }

  /** A level keeps its own materials until it has a hole. */
  #cutoutOf({ object, view }: Track): Cutout | undefined {
    if (!(view instanceof NodeView)) {
      return undefined;
    }
    if (!this.#cutouts.has(view) && this.#holes.size > 0) {
      const cut = object.kind === "hole" ? wellOf(view.node) : view.node;
      this.#cutouts.set(view, new Cutout(view.node, cut ? primitivesOf(cut) : [], view.resources));
    }
    return this.#cutouts.get(view);
  }
}
