import { type Material, type Object3D, SkinnedMesh, Texture } from "three";
import { primitivesOf } from "./nodes.js";

interface Disposable {
  dispose(): void;
}

/** Things that hold graphics memory, which the garbage collector cannot release. */
export class Resources {
  readonly #items = new Set<Disposable>();

  add<Item extends Disposable>(item: Item): Item {
    this.#items.add(item);
    return item;
  }

  /** The geometries, materials, textures and skeletons under a node. */
  addAllOf(root: Object3D): void {
    for (const mesh of primitivesOf(root)) {
      this.add(mesh.geometry);
      for (const material of [mesh.material].flat()) {
        if (!this.#items.has(material)) {
          [material, ...texturesOf(material)].forEach((item) => this.add(item));
        }
      }
      if (mesh instanceof SkinnedMesh) {
        this.add(mesh.skeleton);
      }
    }
  }

  dispose(): void {
    for (const item of this.#items) {
      item.dispose();
    }
    this.#items.clear();
  }
}

function texturesOf(material: Material): Texture[] {
  return Object.values(material).filter((value): value is Texture => value instanceof Texture);
}
